package org.fovea.desk.internal.rules;

import java.util.List;
import java.util.Map;
import org.fovea.api.source.InputException;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;
import org.fovea.desk.internal.forms.BlocksForm;
import org.fovea.desk.internal.forms.Problems;
import org.fovea.rules.model.Application;
import org.fovea.rules.model.RuleBook;
import org.fovea.rules.model.RuleMessages;
import org.fovea.rules.model.RuleSpace;
import org.jspecify.annotations.Nullable;

/** The work of a rule manager. Any thread. */
public final class BlockEditor {
    private final DeployedApplications applications;

    public BlockEditor(DeployedApplications applications) {
        this.applications = applications;
    }

    public static Map<String, Object> read(Workplace place, RuleSpace space) {
        RuleBook.Space stored = place.stored(space);
        Map<String, Object> form = BlocksForm.write(place.book().application(), space, stored);
        try {
            if (stored.edited()) {
                place.book().application().withBlocks(space.id(), stored.blocks(), false);
            }
            return Json.with(form, "problems", List.of());
        } catch (InputException e) {
            return Json.with(form, "problems", BlocksForm.problems(e, Fields.of(form)));
        }
    }

    public static Map<String, Object> check(Workplace place, RuleSpace space, Fields form) {
        try {
            Application changed = place.book().application().withBlocks(space.id(), BlocksForm.read(form), false);
            return Json.object("problems", List.of(), "stopped", RuleView.stoppedBy(changed, place.rules()));
        } catch (InputException e) {
            return Json.object("problems", BlocksForm.problems(e, form), "stopped", List.of());
        }
    }

    public void replace(Workplace place, RuleSpace space, Fields form) {
        Map<String, @Nullable Object> blocks = BlocksForm.read(form);
        try {
            // Here first, so that faulty ones cost the processing no time.
            place.book().application().withBlocks(space.id(), blocks, false);
        } catch (InputException e) {
            throw Problems.refusal("invalid-blocks", BlocksForm.problems(e, form));
        }
        applications.tell(
                place,
                RuleMessages.blocks(space.id(), blocks, form.number("version")),
                "edited the blocks of " + space.id());
    }

    public void reset(Workplace place, RuleSpace space) {
        applications.tell(
                place,
                RuleMessages.blocks(space.id(), null, place.stored(space).blocksVersion()),
                "reset the blocks of " + space.id());
    }
}
