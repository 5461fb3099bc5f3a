# Words that frame a keyword, an offer to opt out, stock advice or a progress line.
sets:
  unwanted: ["[all|these|our|future|further|more|any more|such] [<word>] (<messages>|updates|offers|msgs)"]
  whenever: [at any time, any time, anytime, "to <number>", "to this (message|number|email|text)", "(in|as) the subject [line]"]

pleases: [please, kindly, sorry]
offer_verbs:
  - "[just|simply] (reply|respond|answer|text|send|type|write|say) [back|us] [with] [the word]"
offer_purposes:
  - "[<whenever>] (to|2) (opt out|optout|unsubscribe|unsub|be removed|stop receiving|stop getting|stop hearing from us) [(from|of) (this|our) list|[from|of] <unwanted>] [<whenever>]"
  - "[<whenever>] to (stop|end|cancel|quit|turn off|mute) <unwanted> [<whenever>]"
  - "[<whenever>] to stop [<whenever>] $"
  - to no longer (receive|get) [<unwanted>|these|them]
  - ^ (do not want|tired of) (these|<unwanted>) [anymore]
  - "[<whenever>] to (leave|be taken off|get off) (this|our|the) [mailing] list"
  - for no more <messages>
  - if you (no longer|do not) (want|wish) [to (receive|get)] <unwanted>
  - if you (no longer|do not) (want|wish) to hear from us
  - if you (want|wish|would like) to (opt out|unsubscribe)
  - if you would (rather not|prefer not to) (get|receive) (these|<unwanted>)
vague_purposes: ["[<whenever>] to (cancel|end|quit) [<whenever>] $", (opt out|optout|unsubscribe) $]

selves: [i, my, myself]
stock_advice:
  - if you (are|have|need|smell|feel|think|require|suspect|see|notice|hear|or)
  - if (your|this is|it is|there is|someone|anyone)
  - (call|dial) <number> (if|in case|for)
  - (in case of|in the event|should you|in an emergency|in a medical emergency)
  - for [a|an|any|all] [medical|maintenance|urgent|life threatening|immediate] (emergency|emergencies|matters|help|assistance)

progress:
  - ^ [ok|now|first|next|and] let me (check|look|see|find|pull|search|verify|confirm|get|grab|fetch|run|try|take a|double check|load|open|review|read|work)
  - ^ [please] [just|give me] (a|1|one) (moment|second|sec|minute)
  - (^|please) (hold on|hang on|hang tight|hold tight|bear with me|stand by|wait while|hold while)
  - (almost|nearly) (done|there|finished|ready) $
  - ^ on it $
  - (this|it|that) (may|might|will|could) take (a|a few|a little) (moment|moments|minute|minutes|seconds|while|bit)
  - ^ [now|next|first] , i will (check|look|search|pull|fetch|run|try)
progress_leads: [i am, we are, now, still, just, currently]
outcomes: [is, are, was, has, have, will, confirmed, complete, completed, done, failed, costs, starts, opens]
