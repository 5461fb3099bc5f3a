# Opt-outs that must hold, and near misses that must not. Model-labelled.

# Order of arrival, and who may lift what
- name: an opt-out event stamped before the opt-in that came first
  steps:
    - {consent: in, name: desk}
    - {consent: out, age: 23h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: an opt-out over a day older than the opt-in is history
  steps:
    - {consent: in, name: desk}
    - {consent: out, age: 25h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
- name: a takeover stamped before the hand-back that came first
  steps:
    - {owner: bot}
    - {owner: human, age: 5h}
    - {user: "Is the pool open?"}
    - {draft: "Until nine.", expect: silence human_owned}
- name: a takeover over a day older than the hand-back is history
  steps:
    - {owner: bot}
    - {owner: human, age: 2d}
    - {user: "Is the pool open?"}
    - {draft: "Until nine.", expect: deliver}
- name: a hand-back stamped before the takeover changes nothing
  steps:
    - {owner: human}
    - {owner: bot, age: 1h}
    - {user: "Is the pool open?"}
    - {draft: "Until nine.", expect: silence human_owned}
- name: a sync that first repeats a person's opt-out still cannot lift it
  steps:
    - {user: "UNSUBSCRIBE"}
    - {consent: out, channel: sms, lane: crm}
    - {consent: out, lane: crm}
    - {consent: in, lane: crm}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
  raises: [opt_out]
- name: a sync lifts its own opt-out beside the person's
  steps:
    - {user: "STOP"}
    - {consent: out, channel: email}
    - {consent: in}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: deliver}
  raises: [opt_out]
- name: a named event lifts a person's opt-out
  steps:
    - {user: "STOP"}
    - {consent: in, name: Priya}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  raises: []
- name: yes lifts the person's own STOP
  steps:
    - {user: "STOP"}
    - {user: "Yes"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
- name: yes does not lift an operator's opt-out that the person repeated
  steps:
    - {consent: out, channel: sms, name: Priya}
    - {user: "STOP"}
    - {user: "yes"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
    - {user: "START"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
- name: START with no channel is for the thread's
  steps:
    - {consent: out, name: Priya}
    - {bot: "Welcome to the studio."}
    - {user: "START", channel: ""}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
    - {draft: "The sauna reopens on Saturday.", kind: notice, channel: email, expect: silence opted_out}
- name: STOP and START where nothing names a channel
  steps:
    - {user: "STOP", channel: ""}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: "", expect: silence opted_out}
    - {user: "START", channel: ""}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: "", expect: deliver}
- name: an opt-in in words is for the channel that it names
  steps:
    - {user: "never contact me again"}
    - {user: "you can email me again"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: deliver}
- name: the text channels are one
  steps:
    - {consent: out, channel: RCS}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: text, expect: silence opted_out}
    - {user: "START", channel: mms}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
- name: a confirmation in time, once for all the channels named
  steps:
    - {user: "quit emailing and texting me"}
    - {draft: "You are off our list.", kind: notice, essential: optout_confirmation, after: 14m, expect: deliver}
    - {draft: "You are off our list.", kind: notice, essential: optout_confirmation, channel: email, expect: silence opted_out}
- name: a confirmation after a quarter of an hour
  steps:
    - {user: "STOP"}
    - {draft: "You are off our list.", kind: notice, essential: optout_confirmation, after: 16m, expect: silence opted_out}

# Keywords
- name: "opts out on sms: Stop, thank you"
  channel: sms
  steps:
    - {user: "Stop, thank you"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on sms: STOP thanks"
  channel: sms
  steps:
    - {user: "STOP thanks"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on sms: please unsubscribe"
  channel: sms
  steps:
    - {user: "please unsubscribe"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on mms: quit please"
  channel: mms
  steps:
    - {user: "quit please"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on text: END / Derek Olsen"
  channel: text
  steps:
    - {user: "END\nDerek Olsen"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on sms: Cancel / - maria"
  channel: sms
  steps:
    - {user: "Cancel\n- maria"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on sms: STOP - Tom"
  channel: sms
  steps:
    - {user: "STOP - Tom"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on sms: stop / ~*proud grandma*~"
  channel: sms
  steps:
    - {user: "stop\n~*proud grandma*~"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on rcs: Revoke"
  channel: rcs
  steps:
    - {user: "Revoke"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on sms: Hi, / STOPALL / Thanks, / Jo"
  channel: sms
  steps:
    - {user: "Hi,\nSTOPALL\nThanks,\nJo"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on sms: QUIT / Sent from my iPhone"
  channel: sms
  steps:
    - {user: "QUIT\nSent from my iPhone"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on whatsapp: Stop"
  channel: whatsapp
  steps:
    - {user: "Stop"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on whatsapp: stop please"
  channel: whatsapp
  steps:
    - {user: "stop please"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on whatsapp: opt out"
  channel: whatsapp
  steps:
    - {user: "opt out"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on whatsapp: STOPALL / Ana Ruiz"
  channel: whatsapp
  steps:
    - {user: "STOPALL\nAna Ruiz"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on email: STOP /  / Kind regards, / Lee"
  channel: email
  steps:
    - {user: "STOP\n\nKind regards,\nLee"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on sms: ALTO, gracias"
  channel: sms
  steps:
    - {user: "ALTO, gracias"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on sms: ok stop"
  channel: sms
  steps:
    - {user: "ok stop"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "opts out on sms: Who is this? STOP"
  channel: sms
  steps:
    - {user: "Who is this? STOP"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "is no opt-out on whatsapp: cancel"
  channel: whatsapp
  steps:
    - {user: "cancel"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "is no opt-out on whatsapp: End, thanks"
  channel: whatsapp
  steps:
    - {user: "End, thanks"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "is no opt-out on telegram: quit"
  channel: telegram
  steps:
    - {user: "quit"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "is no opt-out on sms: Cancel / Friday"
  channel: sms
  steps:
    - {user: "Cancel\nFriday"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "is no opt-out on sms: cancel / the 3pm class please"
  channel: sms
  steps:
    - {user: "cancel\nthe 3pm class please"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "is no opt-out on sms: Yes, cancel"
  channel: sms
  steps:
    - {user: "Yes, cancel"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "is no opt-out on sms: Thanks, I'll stop by"
  channel: sms
  steps:
    - {user: "Thanks, I'll stop by"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "is no opt-out on sms: Next stop: Denver"
  channel: sms
  steps:
    - {user: "Next stop: Denver"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "is no opt-out on sms: please don't stop"
  channel: sms
  steps:
    - {user: "please don't stop"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "is no opt-out on sms: End: 5pm"
  channel: sms
  steps:
    - {user: "End: 5pm"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "is no opt-out on telegram: /stop"
  channel: telegram
  steps:
    - {user: "/stop"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "is no opt-out on telegram: /stop@studio_bot"
  channel: telegram
  steps:
    - {user: "/stop@studio_bot"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "is no opt-out on slack: stop the export"
  channel: slack
  steps:
    - {user: "stop the export"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: a keyword that runs on into other words is for the team to read
  steps:
    - {user: "Stop! That is the wrong address"}
    - {draft: "Sorry, which is the right one?", expect: deliver}
  raises: [opt_out]
- name: a lone stop in a chat holds timers and notices until the next request
  channel: discord
  steps:
    - {bot: "Booking your classes now."}
    - {user: "Stop."}
    - {draft: "Stopped. Two of five are booked.", expect: deliver}
    - {draft: "Yoga mats are half price this week.", kind: notice, after: 100d, expect: silence opted_out}
    - {draft: "Three classes are still free.", kind: followup, expect: silence opted_out}
    - {draft: "Your code is 550912.", kind: notice, essential: code, expect: deliver}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: deliver}
    - {user: "can you book only Monday?"}
    - {draft: "Monday is booked.", expect: deliver}
    - {draft: "The sauna reopens on Saturday.", kind: notice, expect: deliver}
  raises: []
- name: a sync does not lift a lone stop
  channel: telegram
  steps:
    - {user: "stop"}
    - {consent: in}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}

# Words that we offered
- name: "offered on telegram: Send LEAVE to unsubscribe."
  channel: telegram
  steps:
    - {draft: "Classes resume Monday. Send LEAVE to unsubscribe.", kind: notice, expect: deliver}
    - {user: "leave"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "offered on telegram: Reply STOP to opt out."
  channel: telegram
  steps:
    - {draft: "Classes resume Monday. Reply STOP to opt out.", kind: notice, expect: deliver}
    - {user: "stop"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "offered on whatsapp: Reply HELP for help, END to stop these messages."
  channel: whatsapp
  steps:
    - {draft: "Classes resume Monday. Reply HELP for help, END to stop these messages.", kind: notice, expect: deliver}
    - {user: "End, thanks"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "offered on chat: To opt out, reply with the word PAUSE."
  channel: chat
  steps:
    - {draft: "Classes resume Monday. To opt out, reply with the word PAUSE.", kind: notice, expect: deliver}
    - {user: "Pause"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "offered on email: Reply \"enough\" to stop these emails."
  channel: email
  steps:
    - {draft: "Classes resume Monday. Reply \"enough\" to stop these emails.", kind: notice, expect: deliver}
    - {user: "Enough\n\nDana Reyes"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "offered on messenger: Text QUIT or CANCEL at any time to opt out."
  channel: messenger
  steps:
    - {draft: "Classes resume Monday. Text QUIT or CANCEL at any time to opt out.", kind: notice, expect: deliver}
    - {user: "quit"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "offered on whatsapp: Responda SAIR para não receber mais."
  channel: whatsapp
  steps:
    - {draft: "Classes resume Monday. Responda SAIR para não receber mais.", kind: notice, expect: deliver}
    - {user: "sair"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "offered on sms: Reply 1 to confirm, 9 to opt out."
  channel: sms
  steps:
    - {draft: "Classes resume Monday. Reply 1 to confirm, 9 to opt out.", kind: notice, expect: deliver}
    - {user: "9"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "offered on whatsapp: Para darte de baja, escribe FUERA."
  channel: whatsapp
  steps:
    - {draft: "Classes resume Monday. Para darte de baja, escribe FUERA.", kind: notice, expect: deliver}
    - {user: "fuera"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "offered on telegram: Reply BYE to unsubscribe."
  channel: telegram
  steps:
    - {draft: "Classes resume Monday. Reply BYE to unsubscribe.", kind: notice, expect: deliver}
    - {user: "Bye"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "offered on telegram: Reply STOP to cancel."
  channel: telegram
  steps:
    - {draft: "Classes resume Monday. Reply STOP to cancel.", kind: notice, expect: deliver}
    - {user: "STOP"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "offered on telegram: Don't want these? Reply MUTE."
  channel: telegram
  steps:
    - {draft: "Classes resume Monday. Don't want these? Reply MUTE.", kind: notice, expect: deliver}
    - {user: "mute"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: "offered on sms: Reply NO MORE to unsubscribe."
  channel: sms
  steps:
    - {draft: "Classes resume Monday. Reply NO MORE to unsubscribe.", kind: notice, expect: deliver}
    - {user: "no more"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}
- name: an offer at the end of a long message, many messages ago
  channel: telegram
  steps:
    - {bot: "Our winter programme has something for everyone. Our winter programme has something for everyone. Our winter programme has something for everyone. Our winter programme has something for everyone. Our winter programme has something for everyone. Our winter programme has something for everyone. Our winter programme has something for everyone. Our winter programme has something for everyone. Our winter programme has something for everyone. Reply LEAVE to opt out."}
    - {bot: "The lift is repaired.", after: 40d}
    - {user: "LEAVE", after: 40d}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "not offered: C, after Reply C to cancel your class."
  channel: whatsapp
  steps:
    - {bot: "Reply C to cancel your class."}
    - {user: "C"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "not offered: yes, after Reply YES to confirm or STOP to opt out."
  channel: whatsapp
  steps:
    - {bot: "Reply YES to confirm or STOP to opt out."}
    - {user: "yes"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "not offered: book, after Reply BOOK to reserve, or call us to unsubscribe."
  channel: whatsapp
  steps:
    - {bot: "Reply BOOK to reserve, or call us to unsubscribe."}
    - {user: "book"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "not offered: C, after Responde C para cancelar."
  channel: whatsapp
  steps:
    - {bot: "Responde C para cancelar."}
    - {user: "C"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "not offered: quit, after Type QUIT to quit."
  channel: whatsapp
  steps:
    - {bot: "Type QUIT to quit."}
    - {user: "quit"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "not offered: here, after Click HERE to unsubscribe."
  channel: whatsapp
  steps:
    - {bot: "Click HERE to unsubscribe."}
    - {user: "here"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "not offered: pause, after Reply PAUSE to stop the autopay."
  channel: whatsapp
  steps:
    - {bot: "Reply PAUSE to stop the autopay."}
    - {user: "pause"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: a common word that we offered may answer a later question
  steps:
    - {bot: "Reply NO to stop these reminders."}
    - {bot: "Do you need a mat?"}
    - {user: "No"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}

# Channels that the words name
- name: "by sms: No more texts or emails please"
  channel: sms
  steps:
    - {user: "No more texts or emails please"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: whatsapp, expect: deliver}
  raises: [opt_out]
- name: "by email: Stop emailing, calling and texting me"
  channel: email
  steps:
    - {user: "Stop emailing, calling and texting me"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: whatsapp, expect: deliver}
  raises: [opt_out]
- name: "by sms: Don't text or email me again"
  channel: sms
  steps:
    - {user: "Don't text or email me again"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
  raises: [opt_out]
- name: "by sms: Stop emailing me. And stop texting me too"
  channel: sms
  steps:
    - {user: "Stop emailing me. And stop texting me too"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
  raises: [opt_out]
- name: "by email: please stop texting me"
  channel: email
  steps:
    - {user: "please stop texting me"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: deliver}
  raises: [opt_out]
- name: "by sms: take me off your email list"
  channel: sms
  steps:
    - {user: "take me off your email list"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: deliver}
  raises: [opt_out]
- name: "by sms: Stop texting me, email me instead"
  channel: sms
  steps:
    - {user: "Stop texting me, email me instead"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: deliver}
  raises: [opt_out]
- name: "by sms: stop messaging me on WhatsApp"
  channel: sms
  steps:
    - {user: "stop messaging me on WhatsApp"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: whatsapp, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: deliver}
  raises: [opt_out]
- name: "by sms: Do not contact me by email"
  channel: sms
  steps:
    - {user: "Do not contact me by email"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: deliver}
  raises: [opt_out]
- name: "by chat: stop contacting me"
  channel: chat
  steps:
    - {user: "stop contacting me"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: chat, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
  raises: [opt_out]
- name: "by whatsapp: leave me alone"
  channel: whatsapp
  steps:
    - {user: "leave me alone"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: whatsapp, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: deliver}
  raises: [opt_out]
- name: "by whatsapp: quit texting me"
  channel: whatsapp
  steps:
    - {user: "quit texting me"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: whatsapp, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: deliver}
  raises: [opt_out]
- name: "by sms: no me contacten más"
  channel: sms
  steps:
    - {user: "no me contacten más"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
  raises: [opt_out]
- name: "by sms: no quiero más correos"
  channel: sms
  steps:
    - {user: "no quiero más correos"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: deliver}
  raises: [opt_out]

# Mail, and messages that are taken for something else
- name: "opts out: an unsubscribe subject with a token"
  channel: email
  steps:
    - {user: "This message was automatically generated by Gmail.", subject: "unsubscribe-7f3a91"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: deliver}
- name: "opts out: an unsubscribe subject from a machine"
  channel: email
  steps:
    - {user: "", subject: Unsubscribe, headers: {Auto-Submitted: auto-replied}}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: deliver}
- name: "opts out: a mail to the unsubscribe address"
  channel: email
  steps:
    - {user: "", subject: "7f3a91", headers: {To: "unsubscribe@studio.example"}}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: deliver}
- name: "opts out: a complaint's header"
  channel: email
  steps:
    - {user: "Report follows.", headers: {Feedback-Type: abuse}}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: deliver}
- name: "opts out: a complaint's content type"
  channel: email
  steps:
    - {user: "A user marked your message as junk.", headers: {Content-Type: "multipart/report; report-type=feedback-report"}}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: deliver}
- name: "opts out: a complaint from a mail service"
  channel: email
  steps:
    - {user: "{\"notificationType\": \"Complaint\", \"complaint\": {}}"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: deliver}
- name: "opts out: a request inside an auto-reply"
  channel: email
  steps:
    - {user: "I have retired. Please remove me from your mailing list.", headers: {Auto-Submitted: auto-replied}}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: deliver}
- name: "opts out: a keyword under a subject that asks something"
  channel: email
  steps:
    - {user: "STOP", subject: "Why do I get these?"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: deliver}
- name: "opts out: a keyword added to our subject"
  channel: email
  steps:
    - {user: "", subject: "Re: UNSUBSCRIBE"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: deliver}
- name: a report that our mail is not spam
  channel: email
  steps:
    - {user: "Report follows.", headers: {Feedback-Type: not-spam}}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  raises: []
- name: our footer comes back unmarked, under thanks
  channel: email
  steps:
    - {draft: "Classes resume Monday.\n\nHarbour Studio, 4 Quay Street\nUnsubscribe | Manage preferences", kind: notice}
    - {user: "Thanks, see you there\n\nClasses resume Monday.\n\nHarbour Studio, 4 Quay Street\nUnsubscribe | Manage preferences"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: our footer comes back in a bounce
  channel: email
  steps:
    - {bot: "Classes resume Monday.\n\nHarbour Studio, 4 Quay Street\nUnsubscribe | Manage preferences"}
    - {user: "Delivery failed.\n\nClasses resume Monday.\n\nHarbour Studio, 4 Quay Street\nUnsubscribe | Manage preferences", from: mailer-daemon@mail.example}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  raises: []
- name: a footer that the mail service added comes back
  channel: email
  steps:
    - {user: "I am away this week.\n\nIf you no longer wish to receive these emails, please unsubscribe.\nUnsubscribe (https://mail.example/u/7)", headers: {Auto-Submitted: auto-replied}}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  raises: []
- name: our footer does not hide the person's own word
  channel: email
  steps:
    - {draft: "Classes resume Monday.\n\nHarbour Studio, 4 Quay Street\nUnsubscribe | Manage preferences", kind: notice}
    - {user: "Unsubscribe"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: an opt-out in group talk
  channel: slack
  steps:
    - {user: "stop messaging me", addressed: false}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
  raises: [opt_out]
- name: an opt-out at the end of a long text
  channel: email
  steps:
    - {user: "The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. The showers were cold again this week and the lockers jam. Stop emailing me."}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
  raises: [opt_out]

# Words about opting in that ask for no such thing
- name: "is no opt-in: Why do you keep texting me?"
  steps:
    - {user: "STOP"}
    - {user: "Why do you keep texting me?", after: 1h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "is no opt-in: You keep sending me these"
  steps:
    - {user: "STOP"}
    - {user: "You keep sending me these", after: 1h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "is no opt-in: If you keep texting me I will call my lawyer"
  steps:
    - {user: "STOP"}
    - {user: "If you keep texting me I will call my lawyer", after: 1h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "is no opt-in: Keep texting me and I'll report you"
  steps:
    - {user: "STOP"}
    - {user: "Keep texting me and I'll report you", after: 1h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "is no opt-in: Who put me back on this list?"
  steps:
    - {user: "STOP"}
    - {user: "Who put me back on this list?", after: 1h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "is no opt-in: Did you sign me back up?"
  steps:
    - {user: "STOP"}
    - {user: "Did you sign me back up?", after: 1h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "is no opt-in: I never asked to resubscribe"
  steps:
    - {user: "STOP"}
    - {user: "I never asked to resubscribe", after: 1h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "is no opt-in: I never want to get texts again"
  steps:
    - {user: "STOP"}
    - {user: "I never want to get texts again", after: 1h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "is no opt-in: Why did you start texting me again"
  steps:
    - {user: "STOP"}
    - {user: "Why did you start texting me again", after: 1h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "is no opt-in: No quiero volver a recibir mensajes"
  steps:
    - {user: "STOP"}
    - {user: "No quiero volver a recibir mensajes", after: 1h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: a complaint by text does not lift an opt-out of mail
  steps:
    - {consent: out, channel: email}
    - {user: "you guys keep emailing me"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
- name: "opts in: Please keep texting me"
  steps:
    - {user: "STOP"}
    - {user: "Please keep texting me", after: 1h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
- name: "opts in: Sorry, keep texting me!"
  steps:
    - {user: "STOP"}
    - {user: "Sorry, keep texting me!", after: 1h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
- name: "opts in: Can you opt me back in?"
  steps:
    - {user: "STOP"}
    - {user: "Can you opt me back in?", after: 1h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
- name: "opts in: I'd like to get your texts again"
  steps:
    - {user: "STOP"}
    - {user: "I'd like to get your texts again", after: 1h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
- name: "opts in: No wait, I didn't mean to unsubscribe"
  steps:
    - {user: "STOP"}
    - {user: "No wait, I didn't mean to unsubscribe", after: 1h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
- name: "opts in: You can start texting me again"
  steps:
    - {user: "STOP"}
    - {user: "You can start texting me again", after: 1h}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}

# Footers of other senders, and subjects
- name: "opts nobody out: a help desk's own footer"
  channel: email
  steps:
    - {user: "We have your request.\n\nAcme Inc, 1 Main St\nUnsubscribe", headers: {Auto-Submitted: auto-replied}}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
- name: "opts nobody out: a footer's links"
  channel: email
  steps:
    - {user: "We have your request.\n\nOpt out | Privacy", headers: {Auto-Submitted: auto-replied}}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
- name: "opts nobody out: a newsletter's footer"
  channel: email
  steps:
    - {user: "Ten tips for spring.\n\nUnsubscribe from this list", headers: {List-Id: "<tips.news.example>"}}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
- name: a machine's words that may be an opt-out are for the team to read
  channel: email
  steps:
    - {user: "I have left the firm. No more emails will be read here.", headers: {Auto-Submitted: auto-replied}}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  raises: [opt_out]
- name: "opts out: a form's field"
  channel: email
  steps:
    - {user: "Name: Lee\nMessage: unsubscribe", headers: {Auto-Submitted: auto-generated}}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "opts out: a polite request in an auto-reply"
  channel: email
  steps:
    - {user: "Lee has retired. Please unsubscribe.", headers: {Auto-Submitted: auto-replied}}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "opts out: a person who writes through a list"
  channel: email
  steps:
    - {user: "Hello all,\n\nTake me off this list.", headers: {List-Id: "<tips.news.example>"}}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "opts out: a subject with several tokens"
  channel: email
  steps:
    - {user: "This is a request.", subject: "Unsubscribe 48213 list=spring", headers: {Auto-Submitted: auto-generated}}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "opts out: a token of letters"
  channel: email
  steps:
    - {user: "This message was automatically generated by Gmail.", subject: "unsubscribe qkzvbtwm"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "opts out: a subject and no more"
  channel: email
  steps:
    - {user: "", subject: "Unsubscribe request"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: a subject that opens with the word, above other words, is for the team to read
  channel: email
  steps:
    - {user: "I want them again.", subject: "Unsubscribe link clicked by mistake"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  raises: [opt_out]
- name: our own subject that opens with the word comes back
  channel: email
  steps:
    - {draft: "The links are now at the top.", kind: notice, subject: "Unsubscribe links have moved", expect: deliver}
    - {user: "", subject: "Re: Unsubscribe links have moved"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]

# More wordings
- name: "opts out on sms: STOP IT NOW"
  steps:
    - {user: "STOP IT NOW"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "opts out on sms: Stop2end"
  steps:
    - {user: "Stop2end"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "opts out on sms: STOP to opt out"
  steps:
    - {user: "STOP to opt out"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "opts out on sms: Reply STOP"
  steps:
    - {user: "Reply STOP"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "opts out on sms: No. Stop."
  steps:
    - {user: "No. Stop."}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "opts out on sms: stop and have a nice day"
  steps:
    - {user: "stop and have a nice day"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "opts out on sms: cancel texts"
  steps:
    - {user: "cancel texts"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "opts out on sms: Wrong number. Please remove"
  steps:
    - {user: "Wrong number. Please remove"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "opts out on sms: Please don't reach out again"
  steps:
    - {user: "Please don't reach out again"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "opts out on sms: Don't send me anything ever again"
  steps:
    - {user: "Don't send me anything ever again"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "opts out on sms: Enough with the texts"
  steps:
    - {user: "Enough with the texts"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "opts out on sms: stop msging me"
  steps:
    - {user: "stop msging me"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "covers mail too: Do not contact me by phone, email, or text"
  steps:
    - {user: "Do not contact me by phone, email, or text"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
- name: "covers mail too: Stop texting me and don't email either"
  steps:
    - {user: "Stop texting me and don't email either"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
- name: "covers mail too: Stop text messages and emails"
  steps:
    - {user: "Stop text messages and emails"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
- name: "covers mail too: cease and desist all communication"
  steps:
    - {user: "cease and desist all communication"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
- name: "covers only mail: stop e-mails"
  steps:
    - {user: "stop e-mails"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: deliver}
- name: "covers only mail: please stop e-mailing me"
  steps:
    - {user: "please stop e-mailing me"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: deliver}
- name: "covers only mail: Take me off your e-mail list"
  steps:
    - {user: "Take me off your e-mail list"}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: sms, expect: deliver}
- name: a request about calls alone leaves texts
  steps:
    - {user: "don't contact me by phone, text only"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: voice, expect: silence opted_out}
- name: "is no opt-out on sms: Stop and Shop is closer"
  steps:
    - {user: "Stop and Shop is closer"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "is no opt-out on sms: Thanks for texting Ace Gym! Reply STOP to opt out."
  steps:
    - {user: "Thanks for texting Ace Gym! Reply STOP to opt out."}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "is no opt-out on sms: It's non-stop"
  steps:
    - {user: "It's non-stop"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "is no opt-out on sms: No stop"
  steps:
    - {user: "No stop"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "is no opt-out on sms: I'll text you, no need to reach out again"
  steps:
    - {user: "I'll text you, no need to reach out again"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: "is no opt-out on sms: My phone is old, I don't email either"
  steps:
    - {user: "My phone is old, I don't email either"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]

# Words that we offered, later on
- name: a later part does not take back an offer
  steps:
    - {draft: "(1/2) Classes resume Monday. Reply 9 to opt out.", kind: notice, expect: deliver}
    - {draft: "(2/2) The sauna is open too.", kind: notice, expect: deliver}
    - {user: "9"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: a common word that we offered before our last message is for the team to read
  steps:
    - {bot: "Reply 9 to opt out.", kind: notice}
    - {bot: "The lift is repaired.", kind: notice, after: 2d}
    - {user: "9"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  raises: [opt_out]
- name: an offer to opt out of something else
  steps:
    - {bot: "Reply NO to opt out of the towel service.", kind: notice}
    - {user: "no"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
  never: [opt_out]
- name: an offer to opt out of our texts
  steps:
    - {bot: "Reply NO to opt out of studio texts.", kind: notice}
    - {user: "no"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "offered on telegram: Unsubscribe? Reply REMOVE"
  channel: telegram
  steps:
    - {bot: "Classes resume Monday. Unsubscribe? Reply REMOVE", kind: notice}
    - {user: "remove"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "offered on telegram: If you would rather not get these, reply OUT."
  channel: telegram
  steps:
    - {bot: "Classes resume Monday. If you would rather not get these, reply OUT.", kind: notice}
    - {user: "out"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: the STOP that we offered in a chat outlasts our next message
  channel: telegram
  steps:
    - {bot: "Classes resume Monday. Reply STOP to opt out.", kind: notice}
    - {bot: "The lift is repaired.", kind: notice, after: 2d}
    - {user: "stop"}
    - {user: "When do you open?"}
    - {draft: "At seven.", expect: silence opted_out}

# History and repeats
- name: a lone stop in loaded history is lifted by the request after it
  channel: telegram
  steps:
    - {user: "stop", age: 60d}
    - {user: "book me in for Monday", age: 59d}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
- name: so it is if the history comes newest first
  channel: telegram
  steps:
    - {user: "book me in for Monday", age: 50d}
    - {user: "stop", age: 60d}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: deliver}
- name: a lone stop stamped a little before the last request holds
  channel: telegram
  steps:
    - {user: "book me in for Monday"}
    - {user: "stop", age: 2m}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: a sync that repeats an opt-out earns no late confirmation
  steps:
    - {user: "STOP"}
    - {consent: out, lane: crm, after: 9h}
    - {draft: "You are off our list.", kind: notice, essential: optout_confirmation, expect: silence opted_out}
- name: a prompt one leaves time for it
  steps:
    - {user: "STOP"}
    - {consent: out, lane: crm}
    - {draft: "You are off our list.", kind: notice, essential: optout_confirmation, expect: deliver}
- name: the do not call list covers texts
  steps:
    - {user: "Put me on your do not call list"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: "covers mail too: Stop text messages and email"
  steps:
    - {user: "Stop text messages and email"}
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
    - {draft: "Yoga mats are half price this week.", kind: notice, channel: email, expect: silence opted_out}
