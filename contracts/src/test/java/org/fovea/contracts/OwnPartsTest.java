package org.fovea.contracts;

import java.util.List;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.processing.AreaRegistrationManager;
import org.fovea.api.processing.FocusedProcessingManager;
import org.fovea.api.processing.IndicationManager;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.results.ResultFiles;
import org.fovea.api.template.TemplateRepository;
import org.fovea.api.topology.TopologyRunner;
import org.fovea.areatimeline.internal.TimelineAreaRegistrationManager;
import org.fovea.drools.internal.DroolsEngine;
import org.fovea.kernel.internal.KernelEngine;
import org.fovea.learning.internal.LearningFunctions;
import org.fovea.results.internal.JsonResultFiles;
import org.fovea.solar.internal.CloudTrackFunctions;
import org.fovea.solar.internal.Motion;
import org.fovea.solar.internal.SolarFunctions;
import org.fovea.telco.internal.TelcoFunctions;
import org.fovea.telco.internal.dos.Usual;
import org.fovea.telco.internal.links.Change;
import org.fovea.telco.internal.links.DownReport;
import org.fovea.telco.internal.links.LinkFunctions;
import org.fovea.windows.internal.StandardWindowFunctions;
import org.junit.jupiter.api.Nested;

/** Each of Fovea's own services keeps its contract. */
class OwnPartsTest {
    @Nested
    class IndexedAreas extends AreaRegistrationManagerContract {
        @Override
        protected AreaRegistrationManager manager() {
            return StandardParts.areas();
        }
    }

    @Nested
    class TimelineAreas extends AreaRegistrationManagerContract {
        @Override
        protected AreaRegistrationManager manager() {
            return new TimelineAreaRegistrationManager();
        }
    }

    @Nested
    class Drools extends RuleEngineContract {
        @Override
        protected RuleEngine engine() {
            return new DroolsEngine();
        }
    }

    @Nested
    class Kernel extends RuleEngineContract {
        @Override
        protected RuleEngine engine() {
            return new KernelEngine();
        }
    }

    @Nested
    class Topologies extends TopologyRunnerContract {
        @Override
        protected TopologyRunner runner() {
            return StandardParts.topologies();
        }
    }

    @Nested
    class Indications extends IndicationManagerContract {
        @Override
        protected IndicationManager manager() {
            return StandardParts.indications();
        }
    }

    @Nested
    class Focus extends FocusedProcessingManagerContract {
        @Override
        protected FocusedProcessingManager manager() {
            return StandardParts.focus();
        }
    }

    @Nested
    class Schedule extends ProcessingManagerContract {
        @Override
        protected ProcessingManager manager() {
            return StandardParts.processing();
        }
    }

    @Nested
    class Events extends EventStreamManagerContract {
        @Override
        protected EventStreamManager manager() {
            return StandardParts.events();
        }
    }

    @Nested
    class Jena extends KnowledgeBaseContract {
        @Override
        protected KnowledgeBase knowledgeBase() {
            return StandardParts.knowledge();
        }
    }

    @Nested
    class Sptl extends TemplateRepositoryContract {
        @Override
        protected TemplateRepository repository() {
            return StandardParts.templates();
        }
    }

    @Nested
    class WindowFunctions extends FunctionLibraryContract {
        @Override
        protected FunctionLibrary library() {
            return new StandardWindowFunctions();
        }
    }

    @Nested
    class Solar extends FunctionLibraryContract {
        @Override
        protected FunctionLibrary library() {
            return new SolarFunctions();
        }

        @Override
        protected List<Object> sampleValues() {
            return List.of(new Motion(11.3, 263.5));
        }
    }

    @Nested
    class CloudTracks extends FunctionLibraryContract {
        @Override
        protected FunctionLibrary library() {
            return new CloudTrackFunctions();
        }
    }

    @Nested
    class Links extends FunctionLibraryContract {
        @Override
        protected FunctionLibrary library() {
            return new LinkFunctions();
        }

        @Override
        protected List<Object> sampleValues() {
            return List.of(
                    new Change("net:a_1", "sent", 900.5, 20, 3.25, 8, false),
                    new DownReport("net:a_1", "bfd", "down", 1_700_000_000.5));
        }
    }

    @Nested
    class Telco extends FunctionLibraryContract {
        @Override
        protected FunctionLibrary library() {
            return new TelcoFunctions();
        }

        @Override
        protected List<Object> sampleValues() {
            return List.of(new Usual(200, 2.5));
        }
    }

    @Nested
    class Learning extends FunctionLibraryContract {
        @Override
        protected FunctionLibrary library() {
            return new LearningFunctions();
        }
    }

    @Nested
    class JsonFiles extends ResultFilesContract {
        @Override
        protected ResultFiles files() {
            return new JsonResultFiles();
        }
    }
}
