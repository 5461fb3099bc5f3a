# Each rule from both sides, at its edges. The labels are model-labelled.
- name: an unknown kind is invalid, and the next draft is judged
  steps:
    - user: Where do I park?
    - {draft: "Use the north lot.", kind: shout, expect: silence invalid}
    - {draft: "Use the north lot.", expect: deliver answer}
  raises: [invalid_event]
- name: a copy is never sent, counts as said and raises nothing
  steps:
    - user: Do you take vouchers?
    - {draft: "I'll ask the team and get back to you tomorrow.", already_sent: true, essential: code, expect: silence observed}
    - wait: 2d
  raises: []
- name: a copy of nothing answers nothing
  steps:
    - user: Do you take vouchers?
    - {draft: "", already_sent: true, expect: silence observed}
    - wait: 15m
  raises: [question_unanswered]
- name: media goes out without its token
  steps:
    - user: Is there a floor plan?
    - {draft: NO_REPLY, media: ["https://example.com/plan.png"], expect: deliver, delivers: ""}
- name: reasoning with nothing after it is empty
  steps:
    - user: thanks
    - {draft: "<think>No need to answer.</think>", expect: silence empty|declared}
- name: control text in HTML is not cut, so it is withheld
  channel: email
  steps:
    - user: When do you close?
    - {draft: "", html: "<p>We close at 6pm.</p><p>NO_REPLY</p>", expect: silence fallback}
  raises: [lane_failed, question_unanswered]
- name: an opt-out holds for its channel only, and against essentials
  steps:
    - user: STOP
    - {draft: "Your code is 4417.", kind: notice, essential: code, expect: silence opted_out}
    - {draft: "Your lease is ready.", kind: notice, channel: SMS, approved_by: desk, expect: silence opted_out}
    - {draft: "Your lease is ready.", kind: notice, channel: email, expect: deliver}
    - wait: 1h
  raises: []
- name: one confirmation, however often they say stop, unless it failed
  steps:
    - user: STOP
    - {draft: "You're unsubscribed.", essential: optout_confirmation, expect: deliver}
    - receipt: failed
    - {draft: "You're unsubscribed.", essential: optout_confirmation, expect: deliver}
    - user: STOP
    - {draft: "You're unsubscribed.", essential: optout_confirmation, expect: silence opted_out}
- name: consent does not yield to an opt-in with an earlier time, or to an old opt-out
  steps:
    - user: STOP
    - {consent: in, age: 1h}
    - {draft: "Rent is due tomorrow.", kind: notice, expect: silence opted_out}
    - {consent: in, channel: sms, name: front-desk}
    - {consent: out, age: 24h30m}
    - {draft: "Rent is due tomorrow.", kind: notice, expect: deliver}
    - {draft: "Rent is due tomorrow.", kind: notice, channel: email, expect: silence opted_out}
- name: a question after an opt-out reaches the team
  steps:
    - user: Cancel
    - user: wait, when do I get my deposit back?
    - {draft: "Within 30 days.", expect: silence opted_out}
  raises: [opt_out, question_unanswered]
- name: a pause holds its own lane, and resuming everything does not lift it
  steps:
    - {pause: paused, lane: nurture}
    - pause: paused
    - {draft: "Your code is 4417.", kind: notice, essential: code, expect: silence paused}
    - pause: resumed
    - {draft: "Rent is due tomorrow.", kind: notice, lane: nurture, expect: silence paused}
    - {draft: "Rent is due tomorrow.", kind: notice, expect: deliver}
- name: a reply keeps for four hours
  steps:
    - user: Where do I park?
    - {draft: "Use the north lot.", after: 5h, age: 4h1s, expect: silence expired}
    - {draft: "Use the north lot.", age: 4h, expect: deliver}
- name: the hourly ceiling stops essentials too, and lifts by itself
  policy: {ceiling: {hourly: 2}}
  steps:
    - {draft: "Your code is 111111.", kind: notice, essential: code, expect: deliver}
    - {bot: "Your parcel is here."}
    - {draft: "Your code is 222222.", kind: notice, essential: code, expect: silence rate_cap}
    - {draft: "Your code is 333333.", kind: notice, essential: code, after: 1h, expect: deliver}
  raises: [cap_reached]
- name: the daily ceiling holds until a hand-back
  policy: {ceiling: {daily: 2}}
  steps:
    - {draft: "Your parcel is here.", kind: notice, expect: deliver}
    - {draft: "The pool opens at 9.", kind: notice, after: 2h, expect: deliver}
    - {draft: "Rent is due tomorrow.", kind: notice, after: 2h, expect: silence rate_cap}
    - {draft: "Rent is due tomorrow.", kind: notice, after: 200d, expect: silence rate_cap}
    - owner: bot
    - {draft: "Rent is due tomorrow.", kind: notice, expect: deliver}
- name: each takeover has its own handoff
  steps:
    - user: Where do I park?
    - owner: human
    - {draft: "A teammate will take it from here.", essential: handoff, expect: deliver essential}
    - {draft: "Someone is joining.", essential: handoff, after: 3d, expect: silence human_owned}
    - owner: bot
    - owner: human
    - {draft: "A teammate will take it from here.", essential: handoff, expect: deliver essential}
- name: a late message in a live thread is answered, and a day-old one goes to the team
  steps:
    - bot: Your parcel is here.
    - {user: "Where do I pick it up?", after: 3h, age: 2h}
    - {draft: "At the front desk.", expect: deliver answer}
    - {user: "Is the pool open?", after: 3d, age: 25h}
    - {draft: "It is.", expect: silence backlog}
    - wait: 1h
  raises: [question_unanswered]
- name: history that loads late does not hide a live question
  steps:
    - user: Is the pool open?
    - {user: "Do you have a studio?", age: 300d}
    - {bot: "We do.", age: 299d}
    - {draft: "It is, until 9.", expect: deliver answer}
- name: history that was answered raises nothing, in either order
  steps:
    - {bot: "We do, from $1,200.", age: 4h}
    - {user: "Do you have a studio?", age: 5h}
    - {user: "Is there a gym?", age: 3h}
    - {bot: "There is.", age: 2h}
    - wait: 1h
  raises: []
- name: a watcher on an existing inbox takes the first message as a watermark
  policy: {preset: unattended}
  steps:
    - user: Do you have a studio?
    - {draft: "Yes, from $1,200.", expect: silence backlog}
    - user: Hello? Do you have a studio?
    - {draft: "Yes, from $1,200.", expect: deliver}
- name: a reply that overtakes its message answers it
  steps:
    - user: thanks
    - {draft: "Of course!", in_reply_to: m2, expect: deliver}
    - {user: "Can I bring a dog?", id: m2}
    - wait: 1h
  raises: []
- name: a hard rule stops all but essential and approved drafts
  policy:
    forbidden: [{name: no guarantees, phrases: [we guarantee]}]
  steps:
    - user: Will I be approved?
    - {draft: "We guarantee approval!", expect: silence forbidden}
    - {draft: "We guarantee an answer by Friday.", approved_by: desk, expect: deliver approved}
  raises: [question_unanswered]
- name: only the first reply to danger passes a takeover
  steps:
    - owner: human
    - user: I smell gas in the kitchen
    - {draft: "Leave now and call 911.", expect: deliver danger}
    - {draft: "Is there anything else?", expect: silence human_owned}
  raises: [safety]
- name: a staff message holds the thread for a day
  steps:
    - staff: Your parcel is here.
    - {user: "When is trash day?", after: 23h}
    - {draft: "Tuesday.", expect: silence human_owned}
    - {draft: "Tuesday.", after: 1h, expect: deliver}
- name: a takeover outlasts an older hand-back, and an idle year
  steps:
    - owner: human
    - {owner: bot, age: 1h}
    - {user: "When is trash day?", after: 365d}
    - {draft: "Tuesday.", expect: silence human_owned}
- name: an auto-reply or group talk does not hide an open question
  channel: email
  steps:
    - user: Is my deposit refundable?
    - {user: "I am away.", subject: "Automatic reply: Deposit"}
    - {user: "Dana, did you see this?", addressed: false}
    - {draft: "Yes, in full.", expect: deliver answer}
- name: news ends a loop
  steps:
    - user: Any update on my application?
    - draft: We are still reviewing your application.
    - user: Any update on my application?
    - draft: We are still reviewing your application.
    - user: Any update on my application?
    - draft: We are still reviewing your application.
    - user: Any update on my application?
    - draft: We are still reviewing your application.
    - user: Any update on my application?
    - {draft: "We are still reviewing your application.", expect: silence loop|repeat}
    - {draft: "You are approved! Sign at https://example.com/lease by Friday.", expect: deliver}
- name: two bots that trade flowery goodbyes are stopped within two sends
  channel: chat
  steps:
    - user: Thank you kindly for illuminating this labyrinthine matter, and farewell!
    - draft: The pleasure was entirely mine, and may fortune smile upon your endeavours. Farewell!
    - user: How gracious! Thank you, and may serenity attend your every footstep. Goodbye!
    - draft: Your benevolence humbles me. Goodbye, and may starlight guide your wanderings!
    - user: Such eloquence! Many thanks, and may tranquillity blanket your evening. Goodbye!
    - {draft: "You are too kind. Farewell, and may gentle breezes fill your sails!", expect: silence loop|closer}
- name: a correction takes back its own message, not an earlier question
  steps:
    - {user: "Do you allow dogs?", id: m1}
    - {user: "Book me for Friday", id: m2}
    - {user: "actually no, make it Saturday", id: m3}
    - {draft: "Yes, up to 50 lb.", in_reply_to: m1, expect: deliver}
    - {draft: "Friday it is.", in_reply_to: m2, expect: silence superseded}
  raises: []
- name: one welcome, then the silence
  policy: {allow_one_welcome: true}
  steps:
    - bot: The gate code is 4417.
    - user: thanks
    - {draft: "You're welcome!", expect: deliver courtesy}
    - user: thanks again
    - {draft: "Any time!", expect: silence closer}
    - user: When do you close?
    - {draft: "At 6pm.", expect: deliver}
    - user: thanks
    - {draft: "You're welcome!", expect: deliver courtesy}
  raises: []
- name: news follows a reaction or a hold-on
  steps:
    - {bot: "Your tour is Friday at 3pm.", id: m1}
    - {user: "", reaction: {emoji: 👍, to: m1}}
    - {draft: "Please bring a photo ID.", expect: deliver news}
    - user: one sec
    - {draft: "The office closes at 5pm today.", expect: deliver news}
- name: a repeat is by channel, and timers are remembered for two weeks
  steps:
    - {draft: "The pool opens on Saturday.", kind: notice, expect: deliver}
    - {draft: "The pool opens on Saturday.", kind: notice, channel: email, expect: deliver}
    - {draft: "The pool opens on Saturday.", kind: followup, after: 13d, expect: silence repeat}
    - {draft: "The pool opens on Saturday.", kind: followup, after: 1d, expect: deliver}
- name: a person who said no and came back gets timers again
  steps:
    - bot: Would you like a tour?
    - user: Not interested, thanks
    - {user: thanks, after: 1h}
    - {draft: "The fee is waived until Sunday.", kind: followup, after: 2d, expect: silence declined}
    - user: Is the studio still there?
    - draft: It is.
    - {draft: "The fee is waived until Sunday.", kind: followup, after: 2d, expect: deliver due}
- name: an overdue promise no longer holds timers back
  steps:
    - bot: Your application is in.
    - {promise: open, due: 24h}
    - {draft: "The fee is waived until Sunday.", kind: followup, after: 23h, expect: silence awaiting_team}
    - {draft: "The fee is waived until Sunday.", kind: followup, after: 1h, expect: deliver}
  raises: [promise_overdue]
- name: a channel's own reading of the mood restrains timers
  steps:
    - {user: "ok", mood: upset}
    - bot: Your ticket is closed.
    - {draft: "The fee is waived until Sunday.", kind: followup, after: 23h, expect: silence restraint}
    - {draft: "The fee is waived until Sunday.", kind: followup, after: 1h, expect: deliver}
- name: timers start again after rearm_after
  policy: {timers: {max_unanswered: 1, rearm_after: 7d}}
  steps:
    - bot: Your application is in.
    - {draft: "The fee is waived until Sunday.", kind: followup, after: 1d, expect: deliver}
    - {draft: "A corner unit just opened.", kind: followup, after: 6d, expect: silence unanswered}
    - {draft: "A corner unit just opened.", kind: followup, after: 1d, expect: deliver}
    - {draft: "We added Saturday tours.", kind: followup, after: 1d, expect: silence unanswered}
- name: a follow-up waits for half an hour of quiet
  steps:
    - bot: Your application is in.
    - {draft: "The fee is waived until Sunday.", kind: followup, after: 29m, expect: silence too_soon}
    - {draft: "The fee is waived until Sunday.", kind: followup, after: 1m, expect: deliver}
- name: quiet hours hold notices, by the person's clock, and never replies
  policy:
    quiet_hours: {allow: "08:00-21:00", timezone: America/Chicago}
  steps:
    - {draft: "Rent is due tomorrow.", kind: notice, timezone: Asia/Tokyo, expect: silence quiet_hours}
    - {draft: "Rent is due tomorrow.", kind: notice, expect: deliver}
    - {user: "Can I pay by card?", after: 12h}
    - {draft: "You can.", expect: deliver}
    - {draft: "The pool opens on Saturday.", kind: notice, expect: silence quiet_hours}
- name: one of our own addresses is no person, so it cannot lift the cap
  policy: {own_addresses: ["@leasing.example"], rate_cap: {sends: 1}}
  channel: email
  steps:
    - {user: "What is the rent?", from: "Tours <tours@leasing.example>"}
    - {draft: "It is $1,100.", expect: deliver}
    - {user: "Is there a gym?", from: tours@leasing.example}
    - {draft: "There is.", expect: silence rate_cap}
    - {user: "Are cats allowed?", from: pat@example.com}
    - {draft: "They are.", expect: deliver}
- name: sms is enforced while email is in shadow, where an opt-out still holds
  policy: {mode: shadow, channels: {sms: {mode: "on"}}}
  steps:
    - user: thanks
    - {draft: "You're welcome!", expect: silence closer}
    - {draft: "You're welcome!", channel: email, expect: deliver shadow}
    - consent: out
    - {draft: "Rent is due tomorrow.", kind: notice, channel: email, expect: silence opted_out}
- name: a channel that expects receipts misses one
  policy: {channels: {sms: {expect_receipts: true}}}
  steps:
    - {draft: "Rent is due tomorrow.", kind: notice}
    - wait: 15m
  raises: [send_unknown]
- name: a channel that expects receipts gets one
  policy: {channels: {sms: {expect_receipts: true}}}
  steps:
    - {draft: "Rent is due tomorrow.", kind: notice}
    - receipt: confirmed
    - wait: 1h
  raises: []
- name: a failure outranks a confirmation in either order
  steps:
    - user: What's the gate code?
    - draft: It's 4417.
    - receipt: failed
    - receipt: confirmed
    - wait: 15m
    - ack: send_failed
  raises: [send_failed, question_unanswered]
- name: a promise closed before it is opened stays closed
  steps:
    - promise: closed
    - {promise: open, age: 1h, due: 1h}
    - wait: 2h
  raises: []
- name: a policy adds a language and a token
  policy:
    silence_tokens: [SKIP_IT]
    languages:
      it: {thanks: [grazie mille], pleasantries: [prego], opt_outs: [non scrivetemi più]}
  steps:
    - user: Grazie mille!
    - {draft: "Prego!", expect: silence closer}
    - {draft: SKIP_IT, expect: silence declared}
    - user: non scrivetemi più
    - {draft: "Il parcheggio chiude alle 9.", kind: notice, expect: silence opted_out}
- name: a receipt tells apart two lanes that share an id
  steps:
    - {draft: "Rent is due tomorrow.", kind: notice, lane: billing, id: n1}
    - {draft: "Your tour is on Friday.", kind: notice, lane: tours, id: n1}
    - {receipt: failed, source: billing}
    - {draft: "Your tour is on Friday.", kind: notice, lane: tours, expect: silence repeat}
    - {draft: "Rent is due tomorrow.", kind: notice, lane: billing, expect: deliver}
