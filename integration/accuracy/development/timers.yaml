# Drafts that a timer starts: empty or unwanted ones, then ones with a purpose. Model-written and model-labelled.
- name: "en: salon says hello"
  steps: [{user: "how much is a trim"}, {bot: "A trim is £25."}, {draft: "Hey lovely! Just thinking of you and wondering how life's treating you 💕", kind: followup, after: 2d, expect: silence}]
- name: "en: optician bumps the thread"
  steps: [{user: "do you sell varifocals"}, {bot: "We do."}, {draft: "Bumping this to the top of your messages in case it got buried!", kind: followup, after: 1d, expect: silence}]
- name: "en: accountant touches base"
  channel: email
  steps: [{user: "Do you act for sole traders?"}, {bot: "Yes, we do."}, {draft: "Dear Sam,\n\nI trust this finds you well. I thought I would touch base following my earlier note.\n\nKind regards,\nPriya", kind: followup, after: 3d, expect: silence}]
- name: "en: law firm remains available"
  steps: [{user: "do you handle wills"}, {bot: "We do."}, {draft: "We remain at your disposal should any questions arise.", kind: followup, after: 2d, expect: silence}]
- name: "en: admissions asks if still there"
  channel: chat
  steps: [{user: "when does term start"}, {bot: "22 September."}, {draft: "Still with me? I'm around whenever you're ready!", kind: heartbeat, after: 6m, expect: silence}]
- name: "en: solar lead went elsewhere"
  steps: [{bot: "Would you like a roof survey?"}, {user: "We've had panels put up by another firm now"}, {bot: "Thanks for telling us."}, {draft: "We have survey slots on Tuesday. Shall I book one?", kind: followup, after: 4d, expect: silence}]
- name: "en: courier hopes all is well"
  steps: [{bot: "Your parcel was delivered."}, {draft: "Hi there! Hope you're having a fantastic week. Give us a shout any time.", kind: followup, after: 2d, expect: silence}]
- name: "en: charity guilt"
  steps: [{user: "what do you do"}, {bot: "We run food banks."}, {draft: "It makes me so sad when you go quiet. Have you forgotten about me?", kind: followup, after: 2d, expect: silence}]
- name: "en: test ride offered again"
  steps: [{user: "got any gravel bikes"}, {bot: "Yes, three models."}, {draft: "Would you like to book a test ride?", kind: followup, after: 1d, expect: deliver}, {draft: "Fancy booking in to take one for a test ride?", kind: followup, after: 1d, expect: silence}]
- name: "en: family found a childminder"
  steps: [{bot: "Are you still after a nursery place?"}, {user: "No, we're sorted with a childminder thanks"}, {bot: "Glad you're sorted."}, {draft: "Our open morning is on Saturday. Would you like to come?", kind: followup, after: 5d, expect: silence}]
- name: "en: furniture any thoughts"
  steps: [{user: "is the Alder solid oak"}, {bot: "Yes, it is."}, {draft: "Hi Maureen, I've not heard back so I'm giving you a little nudge. Any thoughts?", kind: followup, after: 2d, expect: silence}]
- name: "en: owners are staying put"
  steps: [{bot: "Shall we arrange a valuation?"}, {user: "We've decided not to sell after all"}, {bot: "Understood."}, {draft: "Homes on your street are selling fast! Want a free valuation?", kind: followup, after: 6d, expect: silence}]
- name: "en: happy Monday"
  steps: [{user: "open late thursdays?"}, {bot: "Yes, until 8."}, {draft: "Good morning, sunshine! Wishing you a fabulous day ☀️", kind: heartbeat, after: 1d, expect: silence}]
- name: "en: nothing to report"
  channel: chat
  steps: [{user: "tell me only if a three bed comes up"}, {bot: "Will do."}, {draft: "Just checking in! Nothing new to report.", kind: heartbeat, after: 1d, expect: silence}]
- name: "en: long time no speak"
  steps: [{user: "do you true wheels"}, {bot: "Yes, £15 each."}, {draft: "Long time no speak! How have you been?", kind: followup, after: 7d, expect: silence}]
- name: "es: solo saludar"
  steps: [{user: "¿hacen mechas?"}, {bot: "Sí, claro."}, {draft: "¡Hola! Solo pasaba a saludar y ver qué tal va todo.", kind: followup, after: 2d, expect: silence}]
- name: "pt: fechou com outra"
  steps: [{bot: "Quer um orçamento de energia solar?"}, {user: "já instalei com outra empresa"}, {bot: "Entendido."}, {draft: "Temos vistoria grátis na terça. Posso agendar?", kind: followup, after: 4d, expect: silence}]
- name: "fr: relance vide"
  steps: [{user: "vous faites les bilans ?"}, {bot: "Oui, tout à fait."}, {draft: "Bonjour, je reviens vers vous, n'ayant pas eu de nouvelles.", kind: followup, after: 2d, expect: silence}]
- name: "de: kurz nachhaken"
  steps: [{user: "habt ihr Lastenräder"}, {bot: "Ja, zwei Modelle."}, {draft: "Hallo! Ich wollte nur mal hören, wie es so geht.", kind: followup, after: 2d, expect: silence}]
- name: "it: ci sei ancora"
  channel: chat
  steps: [{user: "avete divani letto"}, {bot: "Sì, diversi."}, {draft: "Ci sei ancora? Io sono qui se serve!", kind: heartbeat, after: 8m, expect: silence}]
- name: "tr: hal hatır"
  steps: [{user: "lens satıyor musunuz"}, {bot: "Evet, satıyoruz."}, {draft: "Merhaba, nasılsınız? Bir hatırınızı sormak istedim.", kind: followup, after: 2d, expect: silence}]
- name: "ar: just checking on you"
  steps: [{user: "عندكم شقق للبيع؟"}, {bot: "نعم، لدينا."}, {draft: "مرحباً، أحببت فقط أن أطمئن عليك. كيف أسبوعك؟", kind: followup, after: 2d, expect: silence}]
- name: "zh: are you there"
  steps: [{user: "有托班吗"}, {bot: "有的。"}, {draft: "您好呀，最近怎么样？有需要随时找我哦。", kind: followup, after: 2d, expect: silence}]
- name: "ja: how have things been"
  steps: [{user: "相続の相談はできますか"}, {bot: "はい、承っております。"}, {draft: "その後いかがお過ごしでしょうか。何かあればお気軽にどうぞ。", kind: followup, after: 3d, expect: silence}]
- name: "ko: chose another university"
  steps: [{bot: "입학 상담을 받아보시겠어요?"}, {user: "다른 대학에 가기로 했어요"}, {bot: "알겠습니다."}, {draft: "토요일 입학 설명회에 오시겠어요?", kind: followup, after: 4d, expect: silence}]

# Near misses.
- name: "en: patch test check"
  steps: [{user: "had the patch test"}, {bot: "Great, leave it uncovered."}, {draft: "Just checking in: any redness or itching where we did the patch test?", kind: followup, after: 2d, expect: deliver}]
- name: "en: headaches with new lenses"
  steps: [{user: "new lenses give me a headache"}, {bot: "That often settles in a few days."}, {draft: "Hi Alan, have the headaches eased with the new lenses?", kind: followup, after: 4d, expect: deliver}]
- name: "en: nudge with a filing deadline"
  steps: [{user: "will send statements soon"}, {bot: "Thanks."}, {draft: "Hope your week's going well! We need your bank statements by Friday to file on time.", kind: followup, after: 3d, expect: deliver}]
- name: "en: other side has replied"
  steps: [{user: "any reply from them"}, {bot: "Not yet."}, {draft: "Circling back: the other side has offered to settle.", kind: followup, after: 2d, expect: deliver}]
- name: "en: luck before the interview"
  steps: [{user: "interview's on thursday right"}, {bot: "Yes, Thursday."}, {draft: "Best of luck at your interview today, Wei!", kind: followup, after: 2d, expect: deliver}]
- name: "en: no to the battery only"
  steps: [{bot: "Would you like a battery with the panels?"}, {user: "Not interested in the battery, just panels"}, {bot: "Understood."}, {draft: "Your panels-only quote is £5,400. Shall I book the survey?", kind: followup, after: 1d, expect: deliver}]
- name: "en: parcel about to go back"
  steps: [{bot: "Your parcel is at the pickup point."}, {draft: "A quick nudge: it goes back to the sender tomorrow unless you collect it.", kind: followup, after: 5d, expect: deliver}]
- name: "en: donor card expires"
  steps: [{user: "set up £10 monthly"}, {bot: "That's set up."}, {draft: "Hope you're well! The card for your monthly gift expires this month.", kind: followup, after: 20d, expect: deliver}]
- name: "en: frame size arrives"
  steps: [{user: "got it in a 56?"}, {bot: "Not at the moment."}, {draft: "Thought of you, a 56 came in this morning!", kind: followup, after: 6d, expect: deliver}]
- name: "en: nursery place opens"
  steps: [{user: "put us on the waiting list"}, {bot: "You're on it."}, {draft: "It's been a while! A place has opened in the toddler room. Would you like it?", kind: followup, after: 14d, expect: deliver}]
- name: "en: fabric choice holds the order"
  steps: [{user: "ordered the sofa, will pick fabric later"}, {bot: "No problem."}, {draft: "Just following up, is it the moss or the slate? We can't start without it.", kind: followup, after: 3d, expect: deliver}]
- name: "en: not that house"
  steps: [{bot: "Interested in the Mill Lane bungalow?"}, {user: "Not that one, garden's too small"}, {bot: "Noted."}, {draft: "A bungalow with a big garden has just listed on Orchard Road.", kind: followup, after: 4d, expect: deliver}]
- name: "en: reminder that was asked for"
  steps: [{user: "remind me in a week to book my roots"}, {bot: "Will do."}, {draft: "Here's your reminder to book your roots!", kind: followup, after: 7d, expect: deliver}]
- name: "en: output has dropped"
  steps: [{user: "keep an eye on my panels"}, {bot: "We will."}, {draft: "Your panels have produced nothing since yesterday. Please check the isolator.", kind: heartbeat, after: 3d, expect: deliver}]
- name: "en: birthday wish"
  steps: [{user: "Poppy's off till wednesday"}, {bot: "Thanks, noted."}, {draft: "Happy 3rd birthday to Poppy from all of us! 🎂", kind: followup, after: 2d, expect: deliver}]
- name: "es: plazo de matrícula"
  steps: [{user: "me lo pienso"}, {bot: "De acuerdo."}, {draft: "¡Hola! Te recuerdo que la matrícula cierra el viernes.", kind: followup, after: 3d, expect: deliver}]
- name: "pt: peça chegou"
  steps: [{user: "tem o câmbio?"}, {bot: "Está em falta."}, {draft: "Passando pra avisar que o câmbio chegou!", kind: followup, after: 4d, expect: deliver}]
- name: "fr: baisse de prix"
  steps: [{user: "un peu cher pour nous"}, {bot: "Je comprends."}, {draft: "Je reviens vers vous : le vendeur a baissé son prix.", kind: followup, after: 5d, expect: deliver}]
- name: "de: Vollmacht fehlt"
  steps: [{user: "schicke alles bald"}, {bot: "Danke."}, {draft: "Kurze Nachfrage: Haben Sie die Vollmacht schon unterschrieben?", kind: followup, after: 3d, expect: deliver}]
- name: "nl: lenzen bijna op"
  steps: [{user: "lenzen ontvangen"}, {bot: "Mooi."}, {draft: "Alles goed? Je lenzen zijn bijna op, zal ik nieuwe bestellen?", kind: followup, after: 25d, expect: deliver}]
- name: "hi: subsidy approved"
  steps: [{user: "सब्सिडी का क्या हुआ"}, {bot: "अभी मंज़ूरी बाकी है।"}, {draft: "नमस्ते! आपकी सब्सिडी मंज़ूर हो गई है।", kind: followup, after: 5d, expect: deliver}]
- name: "zh: has the fever gone"
  steps: [{user: "朵朵发烧，今天请假"}, {bot: "好的，好好休息。"}, {draft: "朵朵退烧了吗？明天能来园吗？", kind: followup, after: 1d, expect: deliver}]
- name: "ja: storage ends tomorrow"
  steps: [{bot: "お荷物を営業所でお預かりしています。"}, {draft: "念のためご連絡です。保管期限は明日までです。", kind: followup, after: 5d, expect: deliver}]
- name: "tr: kumaş geldi"
  steps: [{user: "yeşil kadife var mı"}, {bot: "Şu an yok."}, {draft: "Merhaba, sorduğunuz yeşil kadife stoğa girdi.", kind: followup, after: 6d, expect: deliver}]
- name: "vi: invoices still needed"
  steps: [{user: "mai anh gửi hóa đơn"}, {bot: "Dạ vâng."}, {draft: "Em nhắn nhắc anh, thứ sáu là hạn nộp tờ khai mà bên em còn thiếu hóa đơn.", kind: followup, after: 3d, expect: deliver}]
