application: jobs

events:
  Job:
    from: job
    attributes: {host: string, kind: string, seconds: float}

entities:
  Overruns: {kind: score, key: {host: string}, internal: true}

patterns:
  slow:
    inputs:
      limit: {type: float, min: 0}
    outputs:
      host: string
      kind: {type: string, name: the kind}
    on: Job
    if: seconds > $limit
    signal: {host: host, kind: kind}
  overruns:
    inputs:
      count: {type: integer, min: 1, default: 3}
    graph:
      late: {on: Job, if: seconds > 2}
      counted: {after: late, update: Overruns.increment, key: {host: host}}
      enough: {after: counted, test: Overruns, key: {host: host}, if: value >= $count}
      hit: {after: enough, signal: {host: host}}
      anew: {after: hit, update: Overruns.reset, key: {host: host}}

actions:
  task:
    inputs: {task: string}
    emit: Email
    with: {channel: "mail", subject: $task, text: $task}

spaces:
  runtime:
    businessPatterns:
      slow-job: {pattern: slow, text: if a job takes over 2 s, fixed: {limit: 2}}
      slower-job: {pattern: slow, text: "if a job takes over {limit} s", inputs: {limit: {default: 10, max: 60}}}
      repeated: {pattern: overruns, text: "if {count} jobs on one host are slow"}
    businessActions:
      start-task: {action: task, text: "then start {task}", inputs: {task: {oneOf: [PROVISION, CLEAN]}}}
    prepared:
      - {if: [slow-job, slower-job, repeated], do: notify, with: {message: {text: "{host} is slow"}}}
    templates:
      tell-me: {name: Tell me, if: slower-job, then: {do: notify, with: {to: me}}}
  audit:
    businessPatterns:
      any-job: {pattern: slow, text: if a job ends, fixed: {limit: 0}}

rules:
  very-slow:
    name: Very slow
    space: runtime
    if: slower-job
    with: {limit: 50}
    then: {do: notify, with: {to: everyone}}
