# What every application has without declaring it.

events:
  Event:
  Reading:
    attributes: {node: string, measurement: string, value: float, text: string}
  RuleError:
    attributes: {rule: string, component: string, message: string, cause: string}

  SituationEvent:
    attributes:
      template: string
      situation: integer
      situationKey: string
      result: {type: string, field: type}
      sequence: integer
      iteration: integer
      start: time
      end: time
      partial: boolean
      nodes: list of string
      values: map of string to any
  InterimResult: {extends: SituationEvent}
  FinalResult: {extends: SituationEvent}
  FalseSituation: {extends: SituationEvent}
  SituationMerged: {extends: SituationEvent, attributes: {into: integer, intoKey: string}}
  SituationAborted: {extends: SituationEvent, attributes: {reason: string}}

  Response:
  InboxMessage: {extends: Response, attributes: {to: string, subject: string, text: string}}
  LogEntry: {extends: Response, attributes: {level: string, text: string}}
  TopicMessage: {extends: Response, attributes: {channel: string, text: string}}
  WebhookCall: {extends: Response, attributes: {channel: string, text: string}}
  Email: {extends: Response, attributes: {channel: string, to: string, subject: string, text: string}}

correlations:
  situation:
    same: {SituationEvent: situationKey, SituationMerged: intoKey}
    until: {SituationEvent: result != "interim" and result != "merged"}
  node:
    same: {Reading: node}

patterns:
  situation-confirmed:
    name: A situation is confirmed
    description: Its first result has come, and that is an interim or a final one.
    text: if a situation of {of} is confirmed
    inputs: &of
      of: {type: string, name: template, default: any template}
    outputs: &situation
      template: string
      situation: {type: integer, name: number of the situation}
      count: {type: integer, name: number of nodes}
      nodes: list of string
    on: SituationEvent
    if: sequence == 1 and result in ["interim", "final"] and $of in ["any template", template]
    signal: &about {template: template, situation: situation, count: count(nodes), nodes: nodes}

  situation-updated:
    name: A situation is updated
    description: An interim result follows an earlier result.
    text: if a situation of {of} is updated
    inputs: *of
    outputs: *situation
    on: InterimResult
    if: sequence > 1 and $of in ["any template", template]
    signal: *about

  situation-ended:
    name: A situation ends
    description: One that was confirmed is over. Merging into another, or the end of a replay, does not count.
    text: if a situation of {of} ends
    inputs: *of
    outputs: {<<: *situation, ending: string}
    on: SituationEvent
    if: >
      (result == "final" or sequence > 1 and result in ["false", "failed", "closed"])
      and $of in ["any template", template]
    signal: {<<: *about, ending: result}

  situation-lasting:
    name: A situation lasts
    description: It is not over that long after the frame of its first result began. Situations that merge count as one.
    text: if a situation of {of} lasts longer than {span}
    inputs:
      <<: *of
      span: {type: duration, name: duration, default: 15m}
    outputs: *situation
    per: situation
    graph:
      result: {on: InterimResult, if: '$of in ["any template", template]'}
      again: {after: result, on: InterimResult}
      over:
        on: SituationEvent
        if: result in ["final", "false", "failed", "closed"]
      clock: {timer: $span - (time - start), start: result xor again, stop: over}
      lasting:
        after: clock
        # Once only, even if another that merges into it brings a timer along.
        silence: 36500d
        signal:
          template: InterimResult.template
          situation: InterimResult.situation
          count: count(InterimResult.nodes)
          nodes: InterimResult.nodes

  situation-covering:
    name: A situation covers nodes
    description: An interim or final result comes while the situation has locked that many nodes.
    text: if a situation of {of} covers at least {least} nodes, at most once in {silence}
    inputs:
      <<: *of
      least: {type: integer, name: number of nodes, min: 1, default: 2}
      silence: {type: duration, name: silence interval, default: 0s}
    outputs: *situation
    per: situation
    on: SituationEvent
    if: result in ["interim", "final"] and count(nodes) >= $least and $of in ["any template", template]
    signal: *about
    silence: $silence

actions:
  notify:
    name: Notify
    description: Puts a message in the inbox of one account, or of everyone. "me" is the rule's owner.
    text: then notify {to} with "{message}"
    inputs:
      to: {type: string, name: recipient, default: me}
      message: string
    emit: InboxMessage
    with:
      to: if($to == "me", $ruleOwner, if($to == "everyone", null, $to))
      subject: $ruleName
      text: $message

  log:
    name: Write to the log
    text: then write "{message}" to the log
    inputs: {message: string}
    emit: LogEntry
    with: {level: "info", text: $message}

  publish:
    name: Publish on a topic
    text: then publish "{message}" on the topic {channel}
    inputs: &channel
      channel:
        type: string
        description: The name that an administrator gave it.
        check: value != ""
      message: string
    emit: TopicMessage
    with: {channel: $channel, text: $message}

  call-webhook:
    name: Call a webhook
    text: then post "{message}" to the webhook {channel}
    inputs: *channel
    emit: WebhookCall
    with: {channel: $channel, text: $message}

  send-email:
    name: Send an e-mail
    text: then send {to} the e-mail "{subject}" through {channel}, saying "{message}"
    inputs:
      <<: *channel
      to: {type: string, name: recipient}
      subject: string
    emit: Email
    with: {channel: $channel, to: $to, subject: $subject, text: $message}
