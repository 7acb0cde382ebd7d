package org.fovea.rules.internal.store;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.events.Event;
import org.fovea.api.program.Input;
import org.fovea.api.program.Operator;
import org.fovea.api.program.ProgramHost;
import org.fovea.rules.model.Application;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RuleBook;
import org.fovea.rules.model.RuleMessages;
import org.fovea.rules.model.RunningApplication;
import org.jspecify.annotations.Nullable;

/**
 * Runs an application with its rules. Rules, histories and edited blocks are one state with the engine's, and one
 * message changes both, so what is stored is what runs. They outlast the application's removal.
 */
public final class RuleStore implements Operator {
    private static final long FORMAT = 1;

    private final ProgramHost host;
    private final StoredSpaces spaces;
    private final StoredRules rules;
    private Application application;
    private RunningApplication engine;
    private @Nullable TrialHost trial;

    private RuleStore(
            Application text, ProgramHost host, Map<String, @Nullable Object> kept, @Nullable Object running) {
        this.host = host;
        spaces = new StoredSpaces(text, kept.get("spaces"));
        rules = new StoredRules(kept.get("rules"), spaces::rulesChanged);
        application = spaces.application();
        rules.follow(application);
        engine = application.open(host, rules.present(), running);
    }

    public static Operator open(Application application, ProgramHost host, @Nullable Object state) {
        Map<String, @Nullable Object> saved = Plain.map(state);
        Map<String, @Nullable Object> kept = Plain.map(saved.get(KEPT));
        if (Plain.number(kept.get("format")) > FORMAT) {
            throw Plain.refusal("newer-store", "the rules were stored by a newer release; use that");
        }
        return new RuleStore(application, host, kept, saved.get("engine"));
    }

    @Override
    public @Nullable Object tell(Map<String, @Nullable Object> message, String author) {
        switch (String.valueOf(message.get("do"))) {
            case "save" -> saveRule(message, author);
            case "blocks" -> editBlocks(message);
            case "try" -> tryRule(message);
            default -> throw Plain.refusal("unknown-message", "an application takes no such message");
        }
        return null;
    }

    @Override
    public Object ask(Map<String, @Nullable Object> query) {
        if (!query.equals(RuleMessages.QUERY)) {
            throw Plain.refusal("unknown-query", "an application answers no such query");
        }
        Object blocks = spaces.save();
        return new RuleBook(
                application,
                rules.entries(),
                spaces.view(),
                Map.copyOf(engine.firings()),
                text -> new StoredSpaces(text, blocks).application());
    }

    @Override
    public Object save() {
        Map<String, Object> kept = new LinkedHashMap<>();
        kept.put("format", FORMAT);
        kept.put("spaces", spaces.save());
        kept.put("rules", rules.save());
        Map<String, @Nullable Object> state = new LinkedHashMap<>();
        state.put(KEPT, kept);
        state.put("engine", engine.save());
        return state;
    }

    @Override
    public void start() {
        engine.start();
    }

    @Override
    public void receive(Input input, Event event) {
        engine.receive(input, event);
    }

    @Override
    public long nextWake() {
        return engine.nextWake();
    }

    @Override
    public void wake() {
        engine.wake();
    }

    @Override
    public void finish() {
        engine.finish();
        if (trial != null) {
            trial.logTotals(engine.firings());
        }
    }

    @Override
    public void close() {
        engine.close();
    }

    private void saveRule(Map<String, @Nullable Object> message, String author) {
        Rule rule = rule(message);
        RuleBook.Kind kind = RuleBook.Kind.valueOf(String.valueOf(message.get("kind")));
        rules.requireVersion(rule.id(), Plain.number(message.get("base")));
        rules.add(application, rule, kind, author, Plain.number(message.get("at")));
        if (kind == RuleBook.Kind.DELETED) {
            engine.remove(rule.id());
        } else {
            engine.put(rule);
        }
    }

    private void editBlocks(Map<String, @Nullable Object> message) {
        spaces.edit(String.valueOf(message.get("space")), message.get("blocks"), Plain.number(message.get("base")));
        application = spaces.application();
        rules.recheck(application);
        replaceEngine(application.open(host, rules.present(), engine.save()));
    }

    private void tryRule(Map<String, @Nullable Object> message) {
        if (host.isLive()) {
            throw Plain.refusal("unknown-message", "this message is for a trial");
        }
        Rule rule = rule(message);
        if (message.get("blocks") != null) {
            application = application.withBlocks(rule.space(), Plain.map(message.get("blocks")), true);
        }
        trial = new TrialHost(host, rule.id());
        replaceEngine(application.open(trial, List.of(rule), null));
    }

    private void replaceEngine(RunningApplication next) {
        engine.close();
        engine = next;
    }

    private static Rule rule(Map<String, @Nullable Object> message) {
        return Rule.of(String.valueOf(message.get("id")), message.get("rule"));
    }
}
