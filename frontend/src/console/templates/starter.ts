/** A whole template on one of the server's measurements, so that a first trial can run at once. */
export function starter(measurement: string, reading: number): string {
  const stream = `"$\${{node?${measurement}}}"`;
  return `// Follows each node for as long as its reading is low.
name "low-reading";

parameter $$low = ${(reading / 2).toFixed(2)};

// Phase 1: a cheap rule watches every stream.
PossibleSituationIndication {
  $$indicationNodes from sparql "
    ?VALUE fsp:providesMeasurement [ a ?kind ]
    FILTER(REGEX(STR(?kind), '[#/:]${measurement}$'))";

  IndicationStreamProcessingBuilder {
    foreach $$indicationNodes as $$node {
      rule [DROOLS_TEMPLATE]
        when
          MeasurementEvent(value < $\${{low}}) from entry-point ${stream}
        then
          publishIndication("$\${{node}}");
        end
      [/DROOLS_TEMPLATE] publishes indications;
    }
  }
}

// Phase 2: an indication starts a situation, unless one holds that node already.
FocusedProcessingInitialization {
  duplicationThreshold 5m;
  potentialLockedArea $$indicatedNodes;
  potentialFocusArea $$indicatedNodes;
  initialTimeFrame startsAt $$indicatedTime withDurationOf 5m;
}

// Phase 3: each iteration looks at one time frame of the focus area.
FocusedSituationProcessing {
  preIteration [MVEL] $$lowNodes = new HashSet(); [/MVEL];

  IterationStreamProcessingBuilder {
    foreach $$focusArea as $$node {
      rule [DROOLS_TEMPLATE]
        when
          MeasurementEvent(value < $\${{low}}) from entry-point ${stream}
        then
          CONTEXT.addToSet("$$lowNodes", "$\${{node}}");
        end
      [/DROOLS_TEMPLATE] publishes no stream manipulates context;
    }
  }

  publish result $$lowNodes when [MVEL] !$$lowNodes.isEmpty() [/MVEL];
  terminate if [MVEL] $$lowNodes.isEmpty() [/MVEL] with result $$lockedArea;

  nextLockedArea $$lowNodes;
  nextFocusArea $$lowNodes;
  nextIterationTimeFrame startsAt $$endTime withDurationOf 5m;
}
`;
}
