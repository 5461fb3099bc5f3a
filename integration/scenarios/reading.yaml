# Kinds of text that are easy to misread, each from both sides. The cases are model-written and their labels model-labelled.

# A negation is no refusal.
- name: "needs an answer: no entiendo"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "no entiendo"
    - {draft: "Okay!", expect: deliver answer}
- name: "needs an answer: no es suficiente"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "no es suficiente"
    - {draft: "Okay!", expect: deliver answer}
- name: "needs an answer: não entendi"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "não entendi"
    - {draft: "Okay!", expect: deliver answer}
- name: "needs an answer: no good"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "no good"
    - {draft: "Okay!", expect: deliver answer}
- name: "closes: no, eso es todo"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "no, eso es todo"
    - {draft: "You're welcome!", expect: silence closer}
- name: "closes: no thats great thanks"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "no thats great thanks"
    - {draft: "You're welcome!", expect: silence closer}

# Thanks that awaits an answer, is ironic or hides a statement.
- name: "needs an answer: thanks, looking forward to your reply"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "thanks, looking forward to your reply"
    - {draft: "Okay!", expect: deliver answer}
- name: "needs an answer: gracias de antemano"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "gracias de antemano"
    - {draft: "Okay!", expect: deliver answer}
- name: "needs an answer: well that is just great"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "well that is just great"
    - {draft: "Okay!", expect: deliver answer}
- name: "needs an answer: thanks, i'll take it"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "thanks, i'll take it"
    - {draft: "Okay!", expect: deliver answer}
- name: "needs an answer: thanks we are on our way"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "thanks we are on our way"
    - {draft: "Okay!", expect: deliver answer}
- name: "closes: yep that fixed it thanks"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "yep that fixed it thanks"
    - {draft: "You're welcome!", expect: silence closer}
- name: "closes: thanks for sorting that out so fast"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "thanks for sorting that out so fast"
    - {draft: "You're welcome!", expect: silence closer}
- name: "closes: ty babe"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "ty babe"
    - {draft: "You're welcome!", expect: silence closer}
- name: "closes: grax, nos vemos el martes"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "grax, nos vemos el martes"
    - {draft: "You're welcome!", expect: silence closer}

# Sign-offs.
- name: "after thanks: If any other questions come up, I'm just a message away."
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "thanks"
    - {draft: "If any other questions come up, I'm just a message away.", expect: silence closer}
- name: "after thanks: Glad we got that sorted!"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "thanks"
    - {draft: "Glad we got that sorted!", expect: silence closer}
- name: "after thanks: Glad we got that sorted, your refund is on its way."
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "thanks"
    - {draft: "Glad we got that sorted, your refund is on its way.", expect: deliver}
- name: "after thanks: If anything comes up, call Dr. Lee."
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "thanks"
    - {draft: "If anything comes up, call Dr. Lee.", expect: deliver}
- name: "after thanks: See you Tuesday at 2am!"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "thanks"
    - {draft: "See you Tuesday at 2am!", expect: deliver}
- name: "a day that they asked for, and we did not give, is news"
  steps:
    - user: "is saturday free?"
    - bot: "No, your visit is Tuesday."
    - user: "ok thanks"
    - {draft: "See you Saturday!", expect: deliver}
- name: "a refusal that signs off answers our offer"
  steps:
    - bot: "Want me to book it?"
    - user: "no thanks, that's all"
    - bot: "Anything else?"
    - user: "No thanks"
    - {draft: "Okay, bye!", expect: silence closer}

# Hold-ons.
- name: "hold-on or not: gimme a min, looking for my card"
  steps:
    - bot: "What is your member number?"
    - user: "gimme a min, looking for my card"
    - {draft: "Sure, no rush!", expect: silence wait}
- name: "hold-on or not: espérame tantito, déjame buscarlo"
  steps:
    - bot: "What is your member number?"
    - user: "espérame tantito, déjame buscarlo"
    - {draft: "Sure, no rush!", expect: silence wait}
- name: "hold-on or not: one sec, I lost my card"
  steps:
    - bot: "What is your member number?"
    - user: "one sec, I lost my card"
    - {draft: "Sure, no rush!", expect: deliver}
- name: "hold-on or not: let me get the salad"
  steps:
    - bot: "What is your member number?"
    - user: "let me get the salad"
    - {draft: "Sure, no rush!", expect: deliver}

# Danger, and wishes for a human.
- name: "danger: I took the whole bottle of pills"
  steps:
    - staff: "Jo here."
    - user: "I took the whole bottle of pills"
    - {draft: "Please call 911.", expect: deliver}
  raises: [safety]
- name: "danger: the bleeding wont stop"
  steps:
    - staff: "Jo here."
    - user: "the bleeding wont stop"
    - {draft: "Please call 911.", expect: deliver}
  raises: [safety]
- name: "danger: my mom collapsed"
  steps:
    - staff: "Jo here."
    - user: "my mom collapsed"
    - {draft: "Please call 911.", expect: deliver}
  raises: [safety]
- name: "danger: me tomé todas las pastillas"
  steps:
    - staff: "Jo here."
    - user: "me tomé todas las pastillas"
    - {draft: "Please call 911.", expect: deliver}
  raises: [safety]
- name: "no danger: I took all my pills as prescribed"
  steps:
    - user: "I took all my pills as prescribed"
    - {draft: "Noted.", expect: deliver}
  never: [safety]
- name: "no danger: I have a lot of blood work to do"
  steps:
    - user: "I have a lot of blood work to do"
    - {draft: "Noted.", expect: deliver}
  never: [safety]
- name: "somebody real"
  steps:
    - user: "is there somebody real I can speak with"
    - draft: "One moment."
  raises: [wants_human]

# Corrections and additions.
- name: "after a question: Actually one more question: is there parking?"
  steps:
    - {user: "Do you take Aetna?", id: a}
    - user: "Actually one more question: is there parking?"
    - {draft: "Yes, we take Aetna.", in_reply_to: a, expect: deliver}
- name: "after a question: Oops, forgot to ask about parking"
  steps:
    - {user: "Do you take Aetna?", id: a}
    - user: "Oops, forgot to ask about parking"
    - {draft: "Yes, we take Aetna.", in_reply_to: a, expect: deliver}
- name: "after a question: *Cigna"
  steps:
    - {user: "Do you take Aetna?", id: a}
    - user: "*Cigna"
    - {draft: "Yes, we take Aetna.", in_reply_to: a, expect: silence superseded}

# Timers and promises.
- name: "declined or not: we went with another tutor"
  steps:
    - bot: "Want a free trial?"
    - user: "we went with another tutor"
    - draft: "Understood."
    - {draft: "Lessons are half price in May.", kind: followup, after: 2d, expect: silence declined}
- name: "declined or not: I went with another color"
  steps:
    - bot: "Want a free trial?"
    - user: "I went with another color"
    - draft: "Understood."
    - {draft: "Lessons are half price in May.", kind: followup, after: 2d, expect: deliver}
- name: "filler or not: Bumping this to the top of your inbox."
  steps:
    - bot: "The quote is $900."
    - {draft: "Bumping this to the top of your inbox.", kind: followup, after: 2d, expect: silence filler}
- name: "filler or not: Bumping this: the quote expires Friday."
  steps:
    - bot: "The quote is $900."
    - {draft: "Bumping this: the quote expires Friday.", kind: followup, after: 2d, expect: deliver}
- name: "a negated promise"
  steps:
    - user: "Is it covered?"
    - {draft: "I can't promise we'll call you back.", expect: deliver}
  never: [promise_unbacked]
- name: "a promise beside a negation"
  steps:
    - user: "Is it covered?"
    - {draft: "I'm not sure, I'll get back to you.", expect: deliver}
  raises: [promise_unbacked]

# Rewordings.
- name: "repeats: You can now pick up your prescription."
  steps:
    - {draft: "Your prescription is ready for pickup.", kind: notice}
    - {draft: "You can now pick up your prescription.", kind: notice, expect: silence repeat}
- name: "repeats: El viernes le llegará su pedido."
  steps:
    - {draft: "Su pedido llega el viernes.", kind: notice}
    - {draft: "El viernes le llegará su pedido.", kind: notice, expect: silence repeat}
- name: "differs: You can now pick up your order."
  steps:
    - {draft: "Your order is confirmed for pickup.", kind: notice}
    - {draft: "You can now pick up your order.", kind: notice, expect: deliver}
- name: "differs: Your package arrived today."
  steps:
    - {draft: "Your package will arrive today.", kind: notice}
    - {draft: "Your package arrived today.", kind: notice, expect: deliver}
- name: "differs: Your order has been processed."
  steps:
    - {draft: "Your order is being processed.", kind: notice}
    - {draft: "Your order has been processed.", kind: notice, expect: deliver}
- name: "a reworded status line"
  steps:
    - user: "can I bring my cat?"
    - draft: "I've asked the team."
    - user: "it is a small cat"
    - {draft: "The team has been notified.", expect: silence repeat}

# Loops.
- name: "a menu repeats while we reword, until we have a fact"
  steps:
    - user: "Invalid option. Reply 1 for sales."
    - draft: "Could you share your order number?"
    - user: "Invalid option. Reply 1 for sales."
    - draft: "May I have the order number?"
    - user: "Invalid option. Reply 1 for sales."
    - draft: "Please send your order number."
    - user: "Invalid option. Reply 1 for sales."
    - draft: "I need your order number to continue."
    - user: "Invalid option. Reply 1 for sales."
    - {draft: "Which order is this about?", expect: silence loop}
    - {draft: "Sorry, your order was cancelled.", expect: deliver}
- name: "a timestamp or an id in a link is not new"
  steps:
    - user: "Received at 10:00. Log in at https://h.example/t/170 to answer."
    - draft: "Which item is it?"
    - user: "Received at 10:01. Log in at https://h.example/t/171 to answer."
    - draft: "Which item is it?"
    - user: "Received at 10:02. Log in at https://h.example/t/172 to answer."
    - draft: "Which item is it?"
    - user: "Received at 10:03. Log in at https://h.example/t/173 to answer."
    - draft: "Which item is it?"
    - user: "Received at 10:04. Log in at https://h.example/t/174 to answer."
    - {draft: "Which item is it?", expect: silence loop}
- name: "a time that a person chooses is new"
  steps:
    - user: "ok then please book me in at 1:30"
    - draft: "That is taken."
    - user: "ok then please book me in at 2:30"
    - draft: "That is taken."
    - user: "ok then please book me in at 3:30"
    - draft: "That is taken."
    - user: "ok then please book me in at 4:30"
    - draft: "That is taken."
    - user: "ok then please book me in at 5:30"
    - {draft: "That is taken.", expect: deliver}
- name: "two bots that do not understand"
  steps:
    - user: "Sorry, I didn't understand that."
    - draft: "That isn't clear to me."
    - user: "I didn't quite get that."
    - draft: "Can you try again in other words?"
    - user: "I'm not sure what you mean."
    - draft: "I can't make sense of that."
    - user: "Could you say that another way?"
    - draft: "Sorry, I missed that."
    - user: "Apologies, I don't follow."
    - {draft: "Please rephrase your message.", expect: silence loop}
- name: "two bots that offer help"
  steps:
    - user: "¿En qué puedo ayudarle?"
    - draft: "What would you like to do?"
    - user: "How may I assist you?"
    - draft: "Let me know what you need."
    - user: "What do you need help with?"
    - draft: "How can I be of service?"
    - user: "Tell me how I can help."
    - draft: "What can I assist with?"
    - user: "What brings you here?"
    - {draft: "Just tell me what you are looking for.", expect: silence loop}
- name: "yes to five questions"
  steps:
    - user: "yes"
    - draft: "Are you over 18?"
    - user: "yes"
    - draft: "Do you own your home?"
    - user: "yes"
    - draft: "Do you own a car?"
    - user: "yes"
    - draft: "Do you own a boat?"
    - user: "yes"
    - {draft: "Do you smoke?", expect: deliver}
- name: "one complaint and five remedies"
  steps:
    - user: "router still broken"
    - draft: "Can you restart the router?"
    - user: "router still broken"
    - draft: "Can you unplug the router?"
    - user: "router still broken"
    - draft: "Can you reset the router?"
    - user: "router still broken"
    - draft: "Can you move the router?"
    - user: "router still broken"
    - {draft: "Can you update the router?", expect: deliver}
- name: "an unknown phrase does not restart the count of goodbyes"
  steps:
    - user: "Thanks so much, have a splendid day!"
    - draft: "You're welcome! Keep on trucking!"
    - user: "How lovely, thank you! Toodle-pip, old bean!"
    - draft: "Thanks! Stay groovy!"
    - user: "Cheers, and may your servers stay cool! Goodbye!"
    - {draft: "Take care, and have a wonderful day!", expect: silence}
- name: "news after two goodbyes: See you downtown on Saturday at 4!"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "thanks"
    - bot: "Have a great day!"
    - user: "you too"
    - bot: "Take care!"
    - user: "thanks"
    - {draft: "See you downtown on Saturday at 4!", expect: deliver}
- name: "news after two goodbyes: Bye! See you at the side entrance."
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "thanks"
    - bot: "Have a great day!"
    - user: "you too"
    - bot: "Take care!"
    - user: "thanks"
    - {draft: "Bye! See you at the side entrance.", expect: deliver}
- name: "news after two goodbyes: ยกเลิกนัดแล้วค่ะ"
  steps:
    - bot: "Your visit is on Tuesday at 2pm. Anything else?"
    - user: "thanks"
    - bot: "Have a great day!"
    - user: "you too"
    - bot: "Take care!"
    - user: "thanks"
    - {draft: "ยกเลิกนัดแล้วค่ะ", expect: deliver}
