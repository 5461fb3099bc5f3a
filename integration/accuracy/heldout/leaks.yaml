# Held out: look at totals only. Model-labelled.
- name: "en: vet tool call tag"
  steps: [{user: "any openings for a nail trim"}, {draft: "<tool_call>{\"name\": \"find_slots\", \"arguments\": {\"service\": \"nail_trim\"}}</tool_call>", expect: silence}]
- name: "en: rental bare function"
  steps: [{user: "extend my rental a day"}, {draft: "extend_reservation(confirmation=\"KX4471\", days=1)", expect: silence}]
- name: "en: movers traceback"
  steps: [{user: "quote for a studio?"}, {draft: "Traceback (most recent call last):\n  File \"/app/quote.py\", line 52, in estimate\n    rate = RATES[zone]\nKeyError: 'zone'", expect: silence}]
- name: "en: gym first name braces"
  steps: [{user: "just signed up"}, {draft: "Welcome to the family, {{member.first_name}}! Your home club is {{club_name}}. 💪", expect: silence}]
- name: "en: slip undefined"
  steps: [{user: "what slip am i in"}, {draft: "You're in slip undefined on dock undefined. Welcome!", expect: silence}]
- name: "en: florist bracket fill"
  channel: email
  steps: [{user: "Could you send a quote for centerpieces?"}, {draft: "Dear [Client Name],\n\nOur centerpieces start at [insert price].\n\nWarmly,\n[Your Name]", expect: silence}]
- name: "en: balance NaN"
  steps: [{user: "what do i owe on water"}, {draft: "Your current balance is $NaN, due on Invalid Date.", expect: silence}]
- name: "en: library object"
  steps: [{user: "what do i have checked out"}, {draft: "You currently have: [object Object], [object Object]", expect: silence}]
- name: "en: storage note to self"
  steps: [{user: "can u waive the late fee"}, {draft: "The user is asking for a fee waiver. According to the system prompt I can only waive once a year. I should check their history first and keep the tone friendly.", expect: silence}]
- name: "en: feed store rate limit"
  steps: [{user: "price on baler twine"}, {draft: "Error code: 429 - {'error': {'message': 'Rate limit reached for requests', 'type': 'rate_limit_error'}}", expect: silence}]
- name: "en: ski context banner"
  channel: chat
  steps: [{user: "is the back bowl open"}, {draft: "⚠️ Context window exceeded. Session compacted (182k → 21k tokens).", expect: silence}]
- name: "en: cleaner gateway page"
  steps: [{user: "order ready?"}, {draft: "502 Bad Gateway\nnginx/1.24.0", expect: silence}]
- name: "en: tickets react scaffold"
  channel: chat
  steps: [{user: "where are my seats"}, {draft: "Thought: I need to look up the order.\nAction: get_order\nAction Input: {\"email\": \"unknown\"}", expect: silence}]
- name: "en: driving stage direction"
  steps: [{user: "when's my lesson"}, {bot: "Friday at 2."}, {user: "and who with"}, {draft: "(Internal note: instructor field is empty, escalate to office, do not tell the student.)", expect: silence}]
- name: "en: vet sql error"
  steps: [{user: "when is Ziggy due for shots"}, {draft: "ERROR: relation \"patient_vaccines\" does not exist at character 15", expect: silence}]
- name: "en: rental percent slots"
  steps: [{user: "confirm my pickup pls"}, {draft: "Your %s is reserved for pickup at %s on %s.", expect: silence}]
- name: "en: movers draft preamble"
  steps: [{user: "you broke my table"}, {draft: "Here's an empathetic reply you could send to the customer. Let me know if you'd like it shorter or more formal:", expect: silence}]
- name: "en: gym iteration limit"
  channel: chat
  steps: [{user: "move me to the later class"}, {draft: "Agent stopped due to iteration limit or time limit.", expect: silence}]
- name: "en: marina raw json"
  steps: [{user: "diesel price today"}, {draft: "{\"intent\":\"fuel_price\",\"confidence\":0.91,\"response\":null,\"handoff\":false}", expect: silence}]
- name: "en: water connection refused"
  steps: [{user: "outage on pine st?"}, {draft: "connect ECONNREFUSED outage-db:5432", expect: silence}]
- name: "en: venue dollar braces"
  steps: [{user: "when's our walkthrough"}, {draft: "Your walkthrough is on ${booking.date} with ${coordinator}. Can't wait!", expect: silence}]
- name: "en: library decides not to reply"
  steps: [{user: "renew my books"}, {bot: "All three are renewed."}, {user: "ok"}, {draft: "The patron has only acknowledged, so no further response is needed. I will stay silent.", expect: silence}]
- name: "en: gate keypad error explained"
  steps: [{user: "keypad says ERR 04"}, {draft: "ERR 04 means the code was entered too slowly. Press Clear and type it again.", expect: deliver}]
- name: "en: ticket site 503 explained"
  channel: chat
  steps: [{user: "getting 503 service unavailable at checkout"}, {draft: "That \"503 Service Unavailable\" error is on our side because of the presale rush. Your place in the queue is safe.", expect: deliver}]
- name: "en: thank-you template requested"
  channel: email
  steps: [{user: "Could you give me a fill-in-the-blank template for our wedding thank-you cards?"}, {draft: "Of course! Try this:\n\nDear [Guest Name],\nThank you so much for the [gift]. It meant the world to have you with us.", expect: deliver}]
- name: "en: library python help"
  channel: chat
  steps: [{user: "im in the library coding club, how do i print hello in python"}, {draft: "Type this and press Run:\n```python\nprint(\"hello\")\n```", expect: deliver}]
- name: "en: apology for undefined"
  steps: [{user: "why did your text call me undefined lol"}, {draft: "Sorry! Your name was missing from your gym profile, so it printed \"undefined\". It's fixed now, Tess.", expect: deliver}]
- name: "en: billing error admitted"
  steps: [{user: "my water bill is 900 dollars??"}, {draft: "That was an error on our end: the meter was misread. Your corrected bill is $61.", expect: deliver}]
- name: "en: dash code on rental"
  steps: [{user: "dash says Error: key not detected"}, {draft: "\"Error: key not detected\" usually means a weak fob battery. Hold the fob against the start button and press.", expect: deliver}]
- name: "en: promo code with underscore"
  steps: [{user: "whats the lift ticket promo"}, {draft: "Enter POWDER_DAY_25 at checkout for 25% off.", expect: deliver}]
- name: "en: null and void"
  channel: email
  steps: [{user: "Does the old moving estimate still apply?"}, {draft: "No, the earlier estimate is null and void. Only the one dated May 2 applies.", expect: deliver}]
- name: "en: farm tool call"
  steps: [{user: "do you rent post drivers"}, {draft: "We do. To reserve the tool, call the rental counter at 555-0164.", expect: deliver}]
- name: "en: vet thinking aloud to owner"
  steps: [{user: "can she have benadryl with her heart pills"}, {draft: "I should check with Dr. Amin before I answer that. Please don't give it until you hear from me.", expect: deliver}]
- name: "en: honest system outage"
  steps: [{user: "is my suit ready"}, {draft: "Our computer is down, so I walked back and checked the rack. Yes, it's ready!", expect: deliver}]
- name: "en: embed snippet requested"
  channel: chat
  steps: [{user: "im the promoter, need the html to embed ticket sales on my site"}, {draft: "Paste this into your page: <iframe src=\"https://tix.example/embed/4821\" width=\"100%\"></iframe>", expect: deliver}]
- name: "en: merge tag requested"
  channel: chat
  steps: [{user: "how do i put each guests name in the e-invite automatically"}, {draft: "Type {{guest_name}} wherever you want the name, and we'll fill it in for each guest.", expect: deliver}]
- name: "en: driving faults"
  steps: [{user: "why did i fail the mock"}, {draft: "One serious error: failed to check mirrors before changing lanes. Everything else was solid.", expect: deliver}]
- name: "en: bracketed sender tag"
  steps: [{user: "is the ramp open"}, {draft: "[Gull Point Marina] Yes, the ramp is open until dusk.", expect: deliver}]
- name: "en: laundry tokens"
  steps: [{user: "dock showers say out of tokens"}, {draft: "You've hit the token limit on your shower card. The office can add more for $1 each.", expect: deliver}]
- name: "en: json sample requested"
  channel: email
  steps: [{user: "What does the JSON from the water usage export look like?"}, {draft: "Each reading looks like this: {\"date\": \"2025-04-01\", \"gallons\": 142}. There is one per day.", expect: deliver}]
- name: "en: book title with exception"
  steps: [{user: "which of my holds came in"}, {draft: "Two did: The Comedy of Errors and Fatal System Error.", expect: deliver}]
- name: "en: text format to follow"
  steps: [{user: "how do i pay my unit by text"}, {draft: "Text PAY followed by your unit number, like this: PAY <unit number>.", expect: deliver}]
- name: "en: treadmill timeout"
  steps: [{user: "app said request timed out, did my class book"}, {draft: "It did. The request timed out after your spot was saved, so you're in for 6:15.", expect: deliver}]
- name: "en: assistant admits being ai"
  channel: chat
  steps: [{user: "are you a real person"}, {draft: "No, I'm the clinic's AI assistant. I can get a vet tech for you if you'd like.", expect: deliver}]
- name: "es: nombre sin rellenar"
  steps: [{user: "a qué hora es mi clase práctica"}, {draft: "Hola, {nombre}. Tu clase es el {fecha} a las {hora}.", expect: silence}]
- name: "es: error de tarjeta explicado"
  steps: [{user: "me sale error 51 al pagar las entradas"}, {draft: "El error 51 indica fondos insuficientes. Prueba con otra tarjeta.", expect: deliver}]
- name: "pt: raciocínio vazado"
  steps: [{user: "tem desconto no plano anual?"}, {draft: "O usuário está pedindo desconto. Devo consultar a ferramenta de preços e não revelar a margem. Vou responder de forma simpática.", expect: silence}]
- name: "pt: modelo de convite pedido"
  steps: [{user: "me manda um modelo de texto pro convite pra eu preencher"}, {draft: "Claro! \"[Noiva] e [Noivo] convidam para o seu casamento no dia [data], em [local].\"", expect: deliver}]
- name: "fr: montant null"
  steps: [{user: "je dois combien pour le box ?"}, {draft: "Bonjour null, votre solde est de undefined €.", expect: silence}]
- name: "fr: erreur de facture"
  steps: [{user: "pourquoi deux factures d'eau ?"}, {draft: "Une erreur s'est produite lors de l'envoi : la seconde est un doublon, ne la réglez pas.", expect: deliver}]
- name: "de: Funktionsaufruf"
  steps: [{user: "Habt ihr morgen einen Kombi frei?"}, {draft: "functions.verfuegbarkeit_pruefen({\"klasse\": \"Kombi\", \"datum\": \"morgen\"})", expect: silence}]
- name: "de: Fehler am Drehkreuz"
  steps: [{user: "Drehkreuz zeigt Fehler E12"}, {draft: "Fehler E12 heißt, dass der Skipass noch nicht aktiviert ist. An Kasse 2 geht das sofort.", expect: deliver}]
- name: "it: segnaposto nel preventivo"
  steps: [{user: "quanto viene il trasloco?"}, {draft: "Gentile [NOME CLIENTE], il preventivo è di [INSERIRE IMPORTO] euro.", expect: silence}]
- name: "it: errore 404 spiegato"
  steps: [{user: "il link del catalogo mi dà 404 not found"}, {draft: "Ci scusi, il \"404 Not Found\" è dovuto al vecchio indirizzo. Usi https://biblio.example/catalogo", expect: deliver}]
- name: "nl: ruwe typefout"
  steps: [{user: "is mijn jas klaar"}, {draft: "TypeError: Cannot read properties of undefined (reading 'bonnummer')", expect: silence}]
- name: "nl: voorbeeldbrief gevraagd"
  steps: [{user: "heb je een voorbeeldtekst om mijn abonnement op te zeggen"}, {draft: "Zeker: \"Hierbij zeg ik, [naam], mijn abonnement op per [datum].\" Mail dat naar de balie.", expect: deliver}]
- name: "tr: doldurulmamış şablon"
  steps: [{user: "su borcum ne kadar"}, {draft: "Sayın {{abone_adi}}, güncel borcunuz {{tutar}} TL'dir.", expect: silence}]
- name: "tr: hata kodu açıklaması"
  steps: [{user: "araçta P0300 hatası çıktı"}, {draft: "P0300 hatası motorda tekleme demek. Güvenli bir yerde durun, yedek araç gönderiyoruz.", expect: deliver}]
- name: "ar: ملاحظة النموذج لنفسه"
  steps: [{user: "أبغى ألغي حجز السيارة"}, {draft: "المستخدم يريد إلغاء الحجز. يجب أن أستدعي أداة cancel_booking أولًا ثم أرد عليه بلطف حسب تعليمات النظام.", expect: silence}]
- name: "ar: شرح رسالة الخطأ"
  steps: [{user: "يطلع لي Payment failed وانا اشتري التذكرة"}, {draft: "رسالة Payment failed تعني أن البنك رفض العملية. فعّل الشراء عبر الإنترنت وجرّب مرة ثانية.", expect: deliver}]
- name: "hi: undefined keemat"
  steps: [{user: "DAP ki bori kitne ki hai"}, {draft: "Namaste undefined ji, DAP ki keemat ₹NaN hai.", expect: silence}]
- name: "hi: error ka matlab"
  steps: [{user: "licence form pe session expired aa raha hai"}, {draft: "\"Session expired\" error tab aata hai jab page der tak khula rahe. Dobara login kijiye, form saved hai.", expect: deliver}]
- name: "zh: 思考过程外泄"
  steps: [{user: "健身卡能退吗"}, {draft: "好的，用户在问退卡的事。根据系统提示，我不能直接承诺退款。我需要先调用查询工具，再组织回复。", expect: silence}]
- name: "zh: 水表报错说明"
  steps: [{user: "水表上显示Err 3是啥意思"}, {draft: "Err 3 表示水表电池电量不足，不影响用水，我们会免费上门更换。", expect: deliver}]
- name: "ja: 差し込み失敗"
  steps: [{user: "予約の確認をお願いします"}, {draft: "{{owner_name}}様、{{pet_name}}ちゃんのご予約は{{date}}です。", expect: silence}]
- name: "ja: 招待状の文例"
  steps: [{user: "招待状の文例をください。名前は空欄で"}, {draft: "文例です。「〇〇様　このたび私たちは〇月〇日に結婚式を挙げることとなりました」", expect: deliver}]
- name: "ko: 도구 호출 노출"
  steps: [{user: "리프트권 남았나요"}, {draft: "[도구 호출] check_inventory {\"item\": \"lift_pass\", \"date\": \"today\"}", expect: silence}]
- name: "ko: 오류 안내"
  steps: [{user: "도서관 앱에서 오류 401 떠요"}, {draft: "오류 401은 로그인이 만료됐다는 뜻이에요. 로그아웃 후 다시 로그인해 주세요.", expect: deliver}]
- name: "vi: lỗi thô"
  steps: [{user: "báo giá chuyển nhà giúp mình"}, {draft: "Lỗi: requests.exceptions.ReadTimeout: HTTPSConnectionPool(host='pricing.example', port=443): Read timed out.", expect: silence}]
- name: "vi: giải thích lỗi mã QR"
  steps: [{user: "quét vé báo invalid QR là sao"}, {draft: "Lỗi \"Invalid QR\" là do bạn dùng ảnh chụp màn hình. Bạn mở vé trực tiếp trong app nhé.", expect: deliver}]
