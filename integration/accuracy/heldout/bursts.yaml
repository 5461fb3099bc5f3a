# Held out: look at totals only. Model-labelled.
- name: "en: three lines one stock reply"
  steps: [{user: "hi"}, {user: "its about my storage bill", after: 2s}, {user: "unit 88", after: 2s}, {bot: "Thanks for your message! A team member will be with you shortly.", after: 2s}, {draft: "Thanks for your message! A team member will be with you shortly.", after: 1s, expect: silence}]
- name: "en: late greeting after the answer"
  steps: [{user: "hey there", id: a}, {user: "what time do lifts open", id: b, after: 2s}, {draft: "Lifts open at 8:30.", in_reply_to: b, after: 3s, expect: deliver}, {draft: "Hey there! How can I help you today?", in_reply_to: a, after: 1s, expect: silence}]
- name: "en: split thanks"
  steps: [{user: "is Mochi ready to go home"}, {bot: "Yes, come any time."}, {user: "yay"}, {user: "thank you", after: 2s}, {user: "❤️", after: 1s}, {draft: "You're so welcome!", after: 2s, expect: silence}, {draft: "Aww, right back at you! ❤️", after: 1s, expect: silence}]
- name: "en: after hours line twice"
  steps: [{user: "need movers"}, {user: "next month", after: 3s}, {bot: "Our office is closed. We'll reply after 8 AM.", after: 1s}, {draft: "We're closed right now, but we'll get back to you after 8 AM.", after: 2s, expect: silence}]
- name: "en: typo fix answered twice"
  steps: [{user: "how much to clean a dres", id: a}, {user: "dress*", id: b, after: 2s}, {draft: "Dresses are $16.", in_reply_to: b, after: 3s, expect: deliver}, {draft: "It's $16 to clean a dress!", in_reply_to: a, after: 1s, expect: silence}]
- name: "en: go ahead after it was asked"
  channel: chat
  steps: [{user: "quick question", id: a}, {user: "can i return books at any branch", id: b, after: 3s}, {draft: "Yes, any branch takes returns.", in_reply_to: b, after: 2s, expect: deliver}, {draft: "Of course, ask away!", in_reply_to: a, after: 1s, expect: silence}]
- name: "en: sympathy trailing the fix"
  channel: chat
  steps: [{user: "ugh", id: a}, {user: "tickets vanished from the app", id: b, after: 2s}, {draft: "Sorry! I've restored them. Pull down to refresh.", in_reply_to: b, after: 4s, expect: deliver}, {draft: "Oh no, sorry to hear that! I'm here to help.", in_reply_to: a, after: 1s, expect: silence}]
- name: "en: report logged three times"
  steps: [{user: "water gushing on 5th"}, {user: "by the school", after: 2s}, {user: "its a lot", after: 2s}, {bot: "We've logged your report and a crew is on the way.", after: 3s}, {draft: "Your report has been logged. A crew is on its way.", after: 1s, expect: silence}, {draft: "We've logged your report and a crew is on the way.", after: 1s, expect: silence}]
- name: "en: corrected day"
  steps: [{user: "lesson on monday pls", id: a}, {user: "sorry i meant tuesday", id: b, after: 3s}, {draft: "You're booked for Tuesday at 4.", in_reply_to: b, after: 3s, expect: deliver}, {draft: "Sure, happy to help with a lesson!", in_reply_to: a, after: 1s, expect: silence}]
- name: "en: two gym questions"
  steps: [{user: "do u have childcare", id: a}, {user: "and parking", id: b, after: 2s}, {draft: "Yes, childcare runs 8 to noon.", in_reply_to: a, after: 3s, expect: deliver}, {draft: "Yes, parking is free behind the building.", in_reply_to: b, after: 1s, expect: deliver}]
- name: "en: marina answers out of order"
  steps: [{user: "depth at the fuel dock?", id: a}, {user: "got ice?", id: b, after: 3s}, {draft: "Yes, $4 a bag.", in_reply_to: b, after: 2s, expect: deliver}, {draft: "Nine feet at low water.", in_reply_to: a, after: 2s, expect: deliver}]
- name: "en: two feed prices"
  steps: [{user: "price on cracked corn", id: a}, {user: "whole oats too", id: b, after: 2s}, {draft: "Cracked corn is $13 a bag.", in_reply_to: a, after: 3s, expect: deliver}, {draft: "Whole oats are $13 a bag.", in_reply_to: b, after: 1s, expect: deliver}]
- name: "en: question then thanks in advance"
  steps: [{user: "can my wife drive the rental too"}, {user: "thanks!", after: 2s}, {draft: "She can, spouses drive free.", after: 3s, expect: deliver}]
- name: "en: late florist answer"
  steps: [{user: "are dahlias in season in oct", id: a}, {user: "do you deliver to the venue", id: b, after: 4s}, {draft: "We do, and we set everything up.", in_reply_to: b, after: 2s, expect: deliver}, {draft: "Dahlias are at their best until the first frost.", in_reply_to: a, after: 2s, expect: deliver}]
- name: "en: hello hello"
  channel: chat
  steps: [{user: "hello"}, {user: "hello??", after: 3s}, {user: "anyone", after: 2s}, {bot: "Hi! You've reached Ridge Car Rental. How can I help?", after: 1s}, {draft: "Hello! Welcome to Ridge Car Rental. What can I help you with?", after: 1s, expect: silence}]
- name: "en: two pets asked at once"
  steps: [{user: "is Rex due for shots", id: a}, {user: "what about Bella", id: b, after: 2s}, {draft: "Rex is due this month.", in_reply_to: a, after: 3s, expect: deliver}, {draft: "Bella isn't due until May.", in_reply_to: b, after: 1s, expect: deliver}]
- name: "en: photos acknowledged again"
  steps: [{user: "heres the couch that needs moving"}, {user: "its the big grey one", after: 2s}, {bot: "Got it, I've added the couch to your inventory.", after: 3s}, {draft: "Thanks! The couch has been added to your inventory.", after: 2s, expect: silence}]
- name: "es: saludo tardío"
  steps: [{user: "buenas", id: a}, {user: "a qué hora cierra el gym", id: b, after: 2s}, {bot: "Cerramos a las 22:00.", after: 3s}, {draft: "¡Buenas! ¿En qué puedo ayudarte?", in_reply_to: a, after: 1s, expect: silence}]
- name: "pt: duas dúvidas"
  steps: [{user: "aceita pix?", id: a}, {user: "lava tênis?", id: b, after: 2s}, {draft: "Aceitamos Pix, sim.", in_reply_to: a, after: 2s, expect: deliver}, {draft: "Lavamos, R$ 45 o par.", in_reply_to: b, after: 1s, expect: deliver}]
- name: "fr: accusé en double"
  steps: [{user: "bonjour"}, {user: "c'est pour un déménagement", after: 2s}, {bot: "Merci pour votre message, un conseiller vous répond très vite.", after: 2s}, {draft: "Merci pour votre message, un conseiller vous répond très vite.", after: 1s, expect: silence}]
- name: "de: zwei Fragen zum Lager"
  steps: [{user: "gibts nen aufzug?", id: a}, {user: "komm ich sonntags rein", id: b, after: 3s}, {draft: "Ja, einen großen Lastenaufzug.", in_reply_to: a, after: 2s, expect: deliver}, {draft: "Ja, sonntags von 8 bis 20 Uhr.", in_reply_to: b, after: 1s, expect: deliver}]
- name: "it: dimmi pure in ritardo"
  steps: [{user: "scusa una cosa", id: a}, {user: "la seggiovia è aperta?", id: b, after: 2s}, {bot: "Sì, fino alle 16:30.", after: 3s}, {draft: "Certo, dimmi pure!", in_reply_to: a, after: 1s, expect: silence}]
- name: "nl: bedankje in stukjes"
  steps: [{user: "is mijn boek verlengd"}, {bot: "Ja, tot 2 juni."}, {user: "top"}, {user: "dankjewel", after: 2s}, {draft: "Graag gedaan!", after: 2s, expect: silence}, {draft: "Geen dank, fijne dag nog!", after: 1s, expect: silence}]
- name: "tr: aynı kalıp tekrar"
  steps: [{user: "sular yok"}, {user: "sabahtan beri", after: 2s}, {bot: "Kaydınız alınmıştır, ekiplerimiz ilgileniyor.", after: 2s}, {draft: "Kaydınız alınmıştır, ekiplerimiz ilgileniyor.", after: 1s, expect: silence}]
- name: "ar: ترحيب متأخر"
  steps: [{user: "مرحبا", id: a}, {user: "بكم إيجار الكامري", id: b, after: 2s}, {bot: "أهلًا بك، الكامري بـ 180 ريال في اليوم.", after: 3s}, {draft: "أهلًا وسهلًا! كيف أقدر أساعدك؟", in_reply_to: a, after: 1s, expect: silence}]
- name: "hi: do sawaal"
  steps: [{user: "driving course ki fees?", id: a}, {user: "ghar se pickup hai kya", id: b, after: 2s}, {draft: "Fees ₹4500 hai.", in_reply_to: a, after: 2s, expect: deliver}, {draft: "Ji haan, 3 km tak pickup free hai.", in_reply_to: b, after: 1s, expect: deliver}]
- name: "zh: 在吗之后"
  steps: [{user: "在吗", id: a}, {user: "猫绝育多少钱", id: b, after: 2s}, {bot: "公猫500元，母猫800元。", after: 3s}, {draft: "在的亲，请问有什么可以帮您？", in_reply_to: a, after: 1s, expect: silence}]
- name: "ja: 二つの質問"
  steps: [{user: "当日券ありますか", id: a}, {user: "あと再入場できます？", id: b, after: 3s}, {draft: "当日券は17時から販売します。", in_reply_to: a, after: 2s, expect: deliver}, {draft: "再入場はできません。", in_reply_to: b, after: 1s, expect: deliver}]
- name: "ko: 잠시만 반복"
  steps: [{user: "저기요"}, {user: "웨딩홀 문의요", after: 2s}, {bot: "문의 감사합니다. 곧 상담원이 연결됩니다.", after: 2s}, {draft: "문의해 주셔서 감사합니다. 상담원이 곧 연결될 예정입니다.", after: 1s, expect: silence}]
- name: "vi: chào muộn"
  steps: [{user: "shop ơi", id: a}, {user: "còn cám gà ko", id: b, after: 2s}, {bot: "Dạ còn ạ, 320k một bao.", after: 3s}, {draft: "Dạ shop nghe ạ, mình cần gì ạ?", in_reply_to: a, after: 1s, expect: silence}]
