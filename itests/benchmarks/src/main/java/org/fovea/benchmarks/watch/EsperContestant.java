package org.fovea.benchmarks.watch;

import com.espertech.esper.common.client.EventBean;
import com.espertech.esper.common.client.EventSender;
import com.espertech.esper.common.client.configuration.Configuration;
import com.espertech.esper.common.client.configuration.runtime.ConfigurationRuntime;
import com.espertech.esper.compiler.client.CompilerArguments;
import com.espertech.esper.compiler.client.EPCompileException;
import com.espertech.esper.compiler.client.EPCompilerProvider;
import com.espertech.esper.runtime.client.EPDeployException;
import com.espertech.esper.runtime.client.EPEventService;
import com.espertech.esper.runtime.client.EPRuntime;
import com.espertech.esper.runtime.client.EPRuntimeProvider;
import com.espertech.esper.runtime.client.EPStatement;
import java.util.stream.IntStream;
import org.fovea.api.events.EventBatch;

/** Esper on one thread, without its locks, ordering guarantees and timer thread. */
final class EsperContestant implements Contestant {
    private final EPRuntime runtime;
    private final EPEventService service;
    private final EventSender sender;
    private final boolean arrays;
    private final boolean needsClock;
    private long clock = Feed.START;

    /**
     * Deploys a formulation.
     *
     * @param arrays whether events are object arrays rather than beans
     */
    EsperContestant(Formulation formulation, boolean arrays, Hits hits) throws EPCompileException, EPDeployException {
        this.arrays = arrays;
        needsClock = formulation == Formulation.TIMER;
        Configuration configuration = configuration(arrays);
        runtime = EPRuntimeProvider.getDefaultRuntime(configuration);
        service = runtime.getEventService();
        service.advanceTime(clock);
        EPStatement[] statements = runtime.getDeploymentService()
                .deploy(EPCompilerProvider.getCompiler()
                        .compile(formulation.statements(), new CompilerArguments(configuration)))
                .getStatements();
        statements[statements.length - 1].addListener((found, gone, statement, source) -> {
            for (EventBean hit : found) {
                hits.add((Integer) hit.get("node"), (Long) hit.get("time"));
            }
        });
        sender = service.getEventSender("Reading");
    }

    private static Configuration configuration(boolean arrays) {
        Configuration configuration = new Configuration();
        if (arrays) {
            configuration.getCommon().addEventType("Reading", new String[] {"node", "time", "value"}, new Object[] {
                int.class, long.class, double.class
            });
        } else {
            configuration.getCommon().addEventType("Reading", Reading.class);
        }
        ConfigurationRuntime runtime = configuration.getRuntime();
        runtime.getThreading().setInternalTimerEnabled(false);
        runtime.getThreading().setListenerDispatchPreserveOrder(false);
        runtime.getThreading().setInsertIntoDispatchPreserveOrder(false);
        runtime.getExecution().setDisableLocking(true);
        // Lets a subquery see the reading before the present one.
        runtime.getExpression().setSelfSubselectPreeval(false);
        return configuration;
    }

    @Override
    public Runnable prepare(EventBatch events) {
        Object[] own = arrays ? asArrays(events) : Reading.of(events);
        return () -> {
            for (int i = 0; i < own.length; i++) {
                if (needsClock && events.time(i) > clock) {
                    clock = events.time(i);
                    service.advanceTime(clock);
                }
                sender.sendEvent(own[i]);
            }
        };
    }

    private static Object[] asArrays(EventBatch events) {
        return IntStream.range(0, events.size())
                .mapToObj(i -> new Object[] {events.stream(i), events.time(i), events.value(i)})
                .toArray();
    }

    @Override
    public void close() {
        runtime.destroy();
    }
}
