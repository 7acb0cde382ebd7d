package org.fovea.benchmarks.watch;

import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.fovea.api.events.EventBatch;
import org.kie.api.KieBase;
import org.kie.api.KieServices;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionConfiguration;
import org.kie.api.runtime.conf.ClockTypeOption;
import org.kie.api.runtime.conf.ThreadSafeOption;
import org.kie.api.runtime.rule.EntryPoint;
import org.kie.api.time.SessionPseudoClock;

/** Stock Drools, on streams that report together. Each session watches as many nodes as its base has rules. */
public final class DroolsContestant implements Contestant {
    private final int rules;
    private final KieSession[] sessions;
    private final EntryPoint[] entries;

    public DroolsContestant(KieBase base, int streams, Hits hits) {
        rules = base.getKiePackage("watch").getRules().size();
        sessions = new KieSession[streams / rules];
        entries = new EntryPoint[streams];
        KieSessionConfiguration configuration = KieServices.get().newKieSessionConfiguration();
        configuration.setOption(ClockTypeOption.PSEUDO);
        configuration.setOption(ThreadSafeOption.NO);
        for (int i = 0; i < sessions.length; i++) {
            sessions[i] = base.newKieSession(configuration, null);
            sessions[i].setGlobal("hits", hits);
            sessions[i].setGlobal(
                    "nodes", IntStream.range(i * rules, (i + 1) * rules).toArray());
        }
        Arrays.setAll(entries, stream -> sessions[stream / rules].getEntryPoint(String.valueOf(stream % rules)));
    }

    @Override
    public Runnable prepare(EventBatch events) {
        Reading[] readings = Reading.of(events);
        return () -> {
            for (int first = 0; first < readings.length; first += rules) {
                KieSession session = sessions[readings[first].getNode() / rules];
                SessionPseudoClock clock = session.getSessionClock();
                clock.advanceTime(readings[first].getTime() - clock.getCurrentTime(), TimeUnit.MILLISECONDS);
                for (int i = first; i < first + rules; i++) {
                    entries[readings[i].getNode()].insert(readings[i]);
                }
                session.fireAllRules();
            }
        };
    }

    @Override
    public void close() {
        Arrays.stream(sessions).forEach(KieSession::dispose);
    }
}
