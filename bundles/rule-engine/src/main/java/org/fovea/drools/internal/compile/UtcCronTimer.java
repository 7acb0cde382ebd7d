package org.fovea.drools.internal.compile;

import java.text.ParseException;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.TimeZone;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Declaration;
import org.drools.base.time.JobHandle;
import org.drools.base.time.Trigger;
import org.drools.core.time.impl.CronExpression;
import org.drools.core.time.impl.CronTimer;
import org.drools.core.time.impl.CronTrigger;
import org.kie.api.runtime.Calendars;

/** A cron timer that runs in UTC. Drools' own takes the machine's time zone. */
@SuppressWarnings({"serial", "ExternalizableWithoutConstructor"}) // Rule bases are never serialised.
final class UtcCronTimer extends CronTimer {
    private final CronTimer local;

    UtcCronTimer(CronTimer local) {
        super(null, null, -1, inUtc(local.getCronExpression()));
        this.local = local;
    }

    private static CronExpression inUtc(CronExpression expression) {
        try {
            return new UtcExpression(expression.getCronExpression());
        } catch (ParseException e) {
            throw new IllegalStateException("Drools has parsed this before", e);
        }
    }

    @Override
    public Declaration[][] getTimerDeclarations(Map<String, Declaration> variables) {
        return local.getTimerDeclarations(variables);
    }

    @Override
    public Trigger createTrigger(
            long now,
            BaseTuple tuple,
            JobHandle job,
            String[] calendarNames,
            Calendars calendars,
            Declaration[][] declarations,
            ValueResolver values) {
        CronTrigger bounds =
                (CronTrigger) local.createTrigger(now, tuple, job, calendarNames, calendars, declarations, values);
        return new CronTrigger(
                now,
                bounds.getStartTime(),
                bounds.getEndTime(),
                bounds.getRepeatLimit(),
                getCronExpression(),
                calendarNames,
                calendars);
    }

    private static final class UtcExpression extends CronExpression {
        UtcExpression(String text) throws ParseException {
            super(text);
        }

        @Override
        public TimeZone getTimeZone() {
            return TimeZone.getTimeZone(ZoneOffset.UTC);
        }
    }
}
