# Watches a job scheduler: its tasks, messages, log and hosts. A small version of the service assurance
# application in chapters 8 and 9 of Obweger's dissertation. `fovea simulate jobs` writes events for it.
application: service-assurance
description: Late tasks, lost agents, denied access, overloaded hosts and a slow database

resources:
  databaseCall: 3524  # the number of the log lines that time a database call

events:
  Task:
    attributes: {task: string, agent: string, runtime: duration, estimate: duration}
  Message:
    attributes: {kind: string, agent: string, user: string, client: integer}
  LogLine:
    attributes: {number: integer, text: string}
  HostSample:
    attributes: {host: string, cpu: float, diskFree: float, activities: integer}
  Ping:
    attributes: {host: string, roundTrip: duration}

  DatabaseCall:
    extends: LogLine
    attributes: {transaction: string, took: duration}
  Checkpoint:
    attributes: {ratio: float}

  SchedulerCall:
    extends: WebhookCall
    attributes: {method: string, object: string}

entities:
  TasksSeen: {kind: score, type: integer, key: {of: string}}
  RuntimeRatio: {kind: score, key: {of: string}, window: 50}
  AgentFailures: {kind: score, type: integer, key: {agent: string, day: string}, history: true}
  LateTasks: {kind: score, type: integer, key: {task: string}, internal: true}
  PreviousLoad: {kind: score, key: {host: string}, internal: true}
  SlowPings: {kind: score, type: integer, key: {host: string}, internal: true}

correlations:
  agent: {same: {Message: agent}}
  user: {same: {Message: user}}

infrastructure:
  drop-discarded-tasks: {on: Task, if: runtime > 0s, forward: true}

  drop-repeated-messages:
    description: The scheduler tells each client what happens to an agent, and client 0 is always there.
    on: Message
    if: client == 0 or not startsWith(kind, "agent-")
    forward: true

  parse-log:
    graph:
      timed: {on: LogLine, if: number == $$databaseCall}
      call:
        after: timed
        emit: DatabaseCall
        copy: true
        with:
          transaction: extract(text, '^(\w+)')
          took: toDouble(extract(text, '([\d.]+) s$')) * 1s
      other: {after: timed.false, forward: true}

  checkpoint:
    description: Sums up every 50 tasks.
    graph:
      task: {on: Task, if: estimate > 0s}
      noted: {after: task, update: RuntimeRatio.set, key: &all {of: "all"}, with: {value: runtime / estimate}}
      counted: {after: noted, update: TasksSeen.increment, key: *all}
      due: {after: counted, test: TasksSeen, key: *all, if: value % 50 == 0}
      read: {after: due, test: RuntimeRatio, key: *all, set: {mean: movingAverage}}
      published: {after: read, emit: Checkpoint, with: {ratio: $mean}}

  count-agent-failures:
    on: Message
    if: kind == "agent-down"
    update: AgentFailures.increment
    key: {agent: agent, day: weekday(time)}

patterns:
  late-task:
    text: if a task takes over {ratio} times its estimate
    inputs: &late
      ratio: {type: float, min: 0, default: 1.5}
    on: Task
    if: runtime > estimate * $ratio
    signal: {task: task, agent: agent, runtime: runtime}

  late-tasks:
    text: if one task takes over {ratio} times its estimate {times} times
    inputs: &often
      <<: *late
      times: {type: integer, name: number of runs, min: 1, default: 3}
    graph:
      late: {pattern: late-task, with: {ratio: $ratio}, as: {}}
      counted: {after: late, update: LateTasks.increment, key: &task {task: task}}
      enough: {after: counted, test: LateTasks, key: *task, if: value >= $times}
      hit: {after: enough, signal: *task}
      anew: {after: hit, update: LateTasks.reset, key: *task}

  late-tasks-within:
    text: if one task takes over {ratio} times its estimate {times} times within {span}
    inputs:
      <<: *often
      span: {type: duration, name: time window, default: 10m}
    graph:
      late: {pattern: late-task, with: {ratio: $ratio}, as: {}}
      open: {after: late, test: LateTasks, key: *task, if: value > 0 and time - initializedAt <= $span}
      opened: {after: open.false, update: LateTasks.reset, key: *task}
      counted: {after: open or opened, update: LateTasks.increment, key: *task}
      enough: {after: counted, test: LateTasks, key: *task, if: value >= $times, set: {since: initializedAt}}
      hit: {after: enough, signal: {task: task, since: $since}}
      anew: {after: hit, update: LateTasks.reset, key: *task}

  running-late:
    text: if the last 50 tasks took over {ratio} times their estimates on average
    inputs: *late
    on: Checkpoint
    if: event.ratio > $ratio
    signal: {average: 'round(event.ratio, 2)'}
    outputs: {average: float}

  denials:
    text: if a user is denied access {times} times within 5 minutes
    inputs:
      times: {type: integer, name: number of attempts, min: 2, default: 3}
    per: user
    window: 5m
    on: Message
    if: kind == "access-denied" and count(Message(kind == "access-denied")) >= $times
    signal: {user: user}
    silence: 5m

  agent-away:
    text: if an agent stays down for {span}
    inputs:
      span: {type: duration, name: duration, default: 10m}
    per: agent
    graph:
      news: {on: Message, cases: {down: kind == "agent-down", up: kind == "agent-up"}}
      wait: {timer: $span, start: news.down, stop: news.up}
      away: {after: wait, signal: {agent: Message.agent}}

  cpu-load:
    text: if a host's CPU load is above {limit} % twice in a row
    inputs:
      limit: {type: float, min: 0, max: 100, default: 80}
    graph:
      high: {on: HostSample, if: cpu > $limit}
      again: {after: high, test: PreviousLoad, key: &host {host: host}, if: value > $limit}
      hit: {after: again, signal: {host: host, load: cpu}}
      noted: {after: high.false or again.false or hit, update: PreviousLoad.set, key: *host, with: {value: cpu}}

  response-time:
    text: if a host takes over {limit} to answer twice in a row
    inputs:
      limit: {type: duration, default: 1s}
    graph:
      slow: {on: Ping, if: roundTrip > $limit}
      quick: {after: slow.false, update: SlowPings.reset, key: *host}
      counted: {after: slow, update: SlowPings.increment, key: *host}
      again: {after: counted, test: SlowPings, key: *host, if: value >= 2}
      hit: {after: again, signal: {host: host, took: roundTrip}}

  disk-space:
    text: if a host has less than {least} % of its disk free
    inputs:
      least: {type: float, name: free share, min: 0, max: 100, default: 10}
    on: HostSample
    if: diskFree < $least
    signal: {host: host, free: diskFree}

  activities:
    text: if a host runs more than {most} activities
    inputs:
      most: {type: integer, name: number of activities, min: 0, default: 500}
    on: HostSample
    if: activities > $most
    signal: {host: host, activities: activities}

  long-transaction:
    inputs: {longest: duration}
    on: DatabaseCall
    if: took > $longest
    signal: {transaction: transaction, took: took}

actions:
  start-object:
    inputs: {object: string}
    emit: SchedulerCall
    with: {channel: "scheduler", method: "executeObject", object: $object, text: "Start {$object}"}

businessActions:
  provision:
    name: Start a provisioning job
    action: start-object
    text: then start the job {object}
    inputs:
      object: {name: job, oneOf: [provision-host, provision-database]}

spaces:
  runtime:
    name: Run times
    patterns: [late-task, late-tasks, late-tasks-within, running-late]
    businessPatterns:
      doubled: {name: A task takes twice its time, pattern: late-task, text: if a task takes over twice its estimate, fixed: {ratio: 2}}
    prepared:
      - if: [late-task, doubled, late-tasks, late-tasks-within]
        do: [notify, log]
        with: {message: {text: "{task} is running late"}}
    templates:
      tell-me: {name: Tell me about late tasks, if: late-tasks, then: {do: notify, with: {to: me}}}
  security:
    name: Access
    patterns: [denials]
  agents:
    name: Agents
    patterns: [agent-away]
  health:
    name: Hosts
    patterns: [cpu-load, response-time, disk-space, activities]
  database:
    name: Database
    patterns: [long-transaction]
    businessPatterns:
      slow-transaction:
        name: A transaction is slow
        pattern: long-transaction
        text: if a database transaction takes over 2 seconds
        fixed: {longest: 2s}

maps:
  main:
    services:
      filter: [drop-discarded-tasks, drop-repeated-messages]
      parser: parse-log
      statistics: [checkpoint, count-agent-failures]
      monitors: [runtime, security, agents, health, database]
    flow:
      - input -> filter -> statistics -> monitors -> output
      - filter -> monitors
      - input -> parser -> monitors
      - input -> monitors: [HostSample, Ping]

rules:
  late-tasks:
    name: A task keeps running late
    space: runtime
    if: late-tasks-within
    then: {do: notify, with: {to: everyone}}
  slowing-down:
    name: Tasks slow down
    space: runtime
    if: running-late
    with: {ratio: 1.1}
    then: {do: log, with: {message: {text: "Tasks take {average} times their estimates"}}}
  denied-access:
    name: Repeated denials
    space: security
    if: denials
    then: {do: notify, with: {to: everyone, message: {text: "{user} keeps being denied access"}}}
  lost-agent:
    name: An agent is lost
    space: agents
    if: agent-away
    then: {do: notify, with: {to: everyone, message: {text: "{agent} has not come back"}}}
  overload:
    name: A host is overloaded
    space: health
    if: cpu-load
    then: {do: notify, with: {to: everyone, message: {text: "{host} is at {load} %"}}}
  full-disk:
    name: A disk is nearly full
    space: health
    if: disk-space
    then: {do: notify, with: {to: everyone, message: {text: "{host} has {free} % left"}}}
  slow-database:
    name: The database is slow
    space: database
    if: slow-transaction
    then:
      do: notify
      with: {to: everyone, message: {text: "{transaction} took {took}"}}
      unless: &commit {output: transaction, is: equal, value: COMMIT}
  more-database:
    name: Provision a database
    description: On a server, this needs a webhook channel called scheduler.
    space: database
    state: paused
    if: slow-transaction
    then: {do: provision, with: {object: provision-database}, unless: *commit}
