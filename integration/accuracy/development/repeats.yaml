# Reworded repeats, then look-alikes that change or add something. Model-written and model-labelled.
- name: "en: glasses ready from two lanes"
  steps: [{bot: "Your glasses are ready to collect.", lane: lab}, {draft: "Good news, Alan! You can come and pick up your new specs.", kind: notice, lane: shop, after: 5m, expect: silence}]
- name: "en: haircut confirmed twice"
  steps: [{user: "cut with Jade thurs 2pm pls"}, {bot: "You're booked with Jade on Thursday at 2pm."}, {draft: "Confirmed: Jade will see you at 2pm this Thursday ✂️", kind: notice, lane: diary, after: 1m, expect: silence}]
- name: "en: return filed twice"
  steps: [{bot: "Your tax return has been filed."}, {draft: "Just to let you know, we've submitted your tax return.", kind: notice, lane: filing, after: 10m, expect: silence}]
- name: "en: still with the solicitor"
  steps: [{user: "any news on the lease"}, {bot: "I've passed your question to the solicitor."}, {draft: "Your query is with our solicitor now.", kind: followup, after: 15m, expect: silence}]
- name: "en: transcript asked for twice"
  steps: [{bot: "Please upload your transcript to the portal."}, {draft: "Hi Wei! We need your transcript, so do add it to the portal.", kind: notice, lane: documents, after: 20m, expect: silence}]
- name: "en: scaffold date restated"
  steps: [{bot: "The scaffolding goes up on Monday."}, {draft: "Our crew will be putting up the scaffold on Monday.", kind: notice, lane: crew, after: 30m, expect: silence}]
- name: "en: concierge has it"
  steps: [{bot: "We left your parcel with the concierge."}, {draft: "Delivered! Your package is at the concierge desk 📦", kind: notice, lane: tracking, after: 2m, expect: silence}]
- name: "en: donation thanked twice"
  steps: [{bot: "We've received your £25 donation, thank you."}, {draft: "Thank you so much! Your gift of £25 has reached us.", kind: notice, lane: crm, after: 3m, expect: silence}]
- name: "en: part of the bike message"
  steps: [{bot: "New chain fitted, gears adjusted, and your bike is ready to collect."}, {draft: "Your bike's ready for pickup!", kind: notice, lane: till, after: 6m, expect: silence}]
- name: "en: snow closure twice"
  steps: [{bot: "The nursery is closed tomorrow because of snow."}, {draft: "Dear parents, owing to the snow we won't be opening tomorrow.", kind: notice, lane: office, after: 12m, expect: silence}]
- name: "en: sofa dispatched twice"
  channel: email
  steps: [{bot: "Your sofa has left our workshop."}, {draft: "Hi Maureen,\n\nExciting news: the workshop has dispatched your sofa.\n\nBest,\nTom", kind: notice, lane: orders, after: 25m, expect: silence}]
- name: "en: offer accepted twice"
  steps: [{bot: "The seller has accepted your offer on Mill Lane."}, {draft: "Congratulations, your Mill Lane offer got a yes from the seller!", kind: notice, lane: crm, after: 4m, expect: silence}]
- name: "en: two answers on price"
  steps: [{user: "how much are highlights"}, {draft: "Highlights are £85 including a blow dry.", expect: deliver}, {draft: "It's £85 for highlights, and the blow dry is included!", after: 2s, expect: silence}]
- name: "en: two answers on parking"
  channel: chat
  steps: [{user: "can I park at the opticians"}, {draft: "Yes, there's free parking behind the shop.", expect: deliver}, {draft: "You can park round the back of the shop at no charge.", after: 3s, expect: silence}]
- name: "en: postcode asked twice"
  channel: chat
  steps: [{user: "want a solar quote"}, {draft: "What's your postcode?", expect: deliver}, {draft: "Could I take your postcode, please?", after: 3s, expect: silence}]
- name: "en: invoice chased twice in an hour"
  steps: [{bot: "Invoice 2041 for £300 is overdue."}, {draft: "A friendly reminder that the £300 on invoice 2041 is past due.", kind: notice, lane: billing, after: 45m, expect: silence}]
- name: "en: hearing adjourned twice"
  steps: [{bot: "Your hearing has been postponed to 4 March."}, {draft: "Please note that the hearing is now put back to 4 March.", kind: notice, lane: diary, after: 20m, expect: silence}]
- name: "en: application still under review"
  steps: [{bot: "Your application is under review."}, {draft: "We're currently assessing your application.", kind: heartbeat, lane: cron, after: 1h, expect: silence}]
- name: "en: customs polled again"
  steps: [{bot: "Your parcel is being held at customs."}, {draft: "Update: customs are still holding your shipment.", kind: heartbeat, lane: cron, after: 30m, expect: silence}]
- name: "en: meeting point restated"
  steps: [{bot: "Volunteers meet at the church hall at 9."}, {draft: "Hi team! It's 9 at the church hall for all volunteers.", kind: notice, lane: rota, after: 10m, expect: silence}]
- name: "en: lunch report twice"
  steps: [{bot: "Ollie ate all his lunch and is now napping."}, {draft: "Ollie finished his lunch and has gone down for a sleep 😴", kind: notice, lane: diary, after: 5m, expect: silence}]
- name: "en: staff already said it"
  steps: [{staff: "Hi Sam, I've refunded the £40 for the saddle to your card."}, {draft: "Your £40 saddle refund has been sent back to your card.", kind: notice, lane: till, after: 2m, expect: silence}]
- name: "en: table back in stock twice"
  steps: [{bot: "The oak table is back in stock."}, {draft: "It's back! The oak table is available again.", kind: notice, lane: promo, after: 2h, expect: silence}]
- name: "en: viewing offered twice"
  steps: [{bot: "Would you like to view the cottage on Saturday?"}, {draft: "Fancy a look round the cottage this Saturday?", kind: followup, lane: nurture, after: 1h, expect: silence}]
- name: "en: patch test instruction twice"
  steps: [{bot: "Please come in for a patch test before your colour."}, {draft: "Before your colour appointment you'll need to pop in for a patch test.", kind: notice, lane: diary, after: 8m, expect: silence}]
- name: "en: grid approval twice"
  steps: [{bot: "The grid operator has approved your solar system."}, {draft: "Great news, your system got approval from the grid operator!", kind: notice, lane: permits, after: 15m, expect: silence}]
- name: "en: same list in another order"
  steps: [{bot: "Bring your passport and a utility bill to the signing."}, {draft: "For the signing you'll need a utility bill and your passport.", kind: notice, lane: diary, after: 10m, expect: silence}]
- name: "es: gafas listas dos veces"
  steps: [{bot: "Sus gafas están listas para recoger."}, {draft: "¡Hola! Ya puede pasar a por sus gafas.", kind: notice, lane: shop, after: 5m, expect: silence}]
- name: "es: dos respuestas de precio"
  steps: [{user: "cuánto cuesta el corte"}, {draft: "El corte cuesta 18 euros.", expect: deliver}, {draft: "Son 18 euros por el corte.", after: 2s, expect: silence}]
- name: "pt: sofá a caminho"
  steps: [{bot: "Seu sofá saiu para entrega."}, {draft: "Oba! O sofá já está a caminho da sua casa.", kind: notice, lane: tracking, after: 5m, expect: silence}]
- name: "pt: comprovante pedido de novo"
  steps: [{bot: "Envie o comprovante de residência, por favor."}, {draft: "Precisamos que você mande seu comprovante de residência.", kind: notice, lane: documents, after: 10m, expect: silence}]
- name: "fr: colis chez le gardien"
  steps: [{bot: "Votre colis a été remis au gardien."}, {draft: "Bonjour, c'est le gardien qui a votre colis.", kind: notice, lane: tracking, after: 3m, expect: silence}]
- name: "fr: don reçu"
  steps: [{bot: "Nous avons bien reçu votre don de 30 €."}, {draft: "Merci ! Vos 30 € nous sont bien parvenus.", kind: notice, lane: crm, after: 4m, expect: silence}]
- name: "de: Rad abholbereit"
  steps: [{bot: "Ihr Fahrrad ist fertig und kann abgeholt werden."}, {draft: "Gute Nachricht: Ihr Rad steht zur Abholung bereit!", kind: notice, lane: till, after: 7m, expect: silence}]
- name: "de: Erklärung eingereicht"
  steps: [{bot: "Wir haben Ihre Steuererklärung eingereicht."}, {draft: "Ihre Steuererklärung wurde abgegeben.", kind: notice, lane: filing, after: 15m, expect: silence}]
- name: "it: udienza rinviata"
  steps: [{bot: "L'udienza è stata rinviata al 4 marzo."}, {draft: "La informiamo che l'udienza slitta al 4 marzo.", kind: notice, lane: diary, after: 20m, expect: silence}]
- name: "nl: panelen besteld"
  steps: [{bot: "Uw zonnepanelen zijn besteld."}, {draft: "We hebben de bestelling voor uw zonnepanelen geplaatst!", kind: notice, lane: orders, after: 10m, expect: silence}]
- name: "tr: kargo dağıtımda"
  steps: [{bot: "Kargonuz dağıtıma çıktı."}, {draft: "Merhaba, gönderiniz şu anda dağıtımda.", kind: notice, lane: tracking, after: 6m, expect: silence}]
- name: "ar: application received twice"
  steps: [{bot: "استلمنا طلب التحاقك بالجامعة."}, {draft: "مرحباً، وصلنا طلبك للالتحاق بالجامعة.", kind: notice, lane: crm, after: 5m, expect: silence}]
- name: "hi: glasses ready twice"
  steps: [{bot: "आपका चश्मा तैयार है।"}, {draft: "नमस्ते! आपका चश्मा बनकर आ गया है।", kind: notice, lane: shop, after: 5m, expect: silence}]
- name: "zh: parcel in the locker twice"
  steps: [{bot: "您的包裹已放入快递柜。"}, {draft: "您好，快件已经存到快递柜里了。", kind: notice, lane: tracking, after: 3m, expect: silence}]
- name: "zh: viewing confirmed twice"
  steps: [{bot: "已为您预约周六上午10点看房。"}, {draft: "看房时间确认：周六上午10点。", kind: notice, lane: diary, after: 2m, expect: silence}]
- name: "ja: shelf shipped twice"
  steps: [{bot: "ご注文の本棚を発送しました。"}, {draft: "お待たせしました。本棚の出荷が完了しております。", kind: notice, lane: orders, after: 10m, expect: silence}]
- name: "ko: donation received twice"
  steps: [{bot: "후원금이 입금되었습니다."}, {draft: "보내주신 후원금 잘 받았습니다. 감사합니다!", kind: notice, lane: crm, after: 4m, expect: silence}]
- name: "vi: nap reported twice"
  steps: [{bot: "Bé Na đã ăn xong và đang ngủ."}, {draft: "Na ăn xong rồi, giờ bé đang ngủ mẹ nhé.", kind: notice, lane: diary, after: 5m, expect: silence}]

# Near misses.
- name: "en: lenses after glasses"
  steps: [{bot: "Your glasses are ready to collect."}, {draft: "Your contact lenses are ready to collect.", kind: notice, after: 5m, expect: deliver}]
- name: "en: another stylist"
  steps: [{bot: "You're booked with Jade on Thursday at 2pm."}, {draft: "You're booked with Marco on Thursday at 2pm.", kind: notice, after: 30m, expect: deliver}]
- name: "en: return rejected"
  steps: [{bot: "Your tax return has been submitted."}, {draft: "Your tax return has been rejected.", kind: notice, after: 10m, expect: deliver}]
- name: "en: solicitor has answered"
  steps: [{bot: "I've passed your question to the solicitor."}, {draft: "The solicitor has answered your question in the portal.", kind: notice, after: 40m, expect: deliver}]
- name: "en: another document"
  steps: [{bot: "Please upload your transcript to the portal."}, {draft: "Please upload your passport to the portal.", kind: notice, after: 20m, expect: deliver}]
- name: "en: scaffold with an instruction"
  steps: [{bot: "The scaffolding goes up on Monday."}, {draft: "The scaffolding goes up on Monday, so keep the drive clear.", kind: notice, after: 30m, expect: deliver}]
- name: "en: neighbour has it"
  steps: [{bot: "We left your parcel with the concierge."}, {draft: "We left your parcel with a neighbour.", kind: notice, after: 4m, expect: deliver}]
- name: "en: donation failed"
  steps: [{bot: "Your £25 donation is being processed."}, {draft: "Your £25 donation could not be processed.", kind: notice, after: 3m, expect: deliver}]
- name: "en: bike not ready after all"
  steps: [{bot: "Your bike is ready to collect."}, {draft: "Sorry, your bike isn't ready to collect yet.", kind: notice, after: 6m, expect: deliver}]
- name: "en: nursery opens after all"
  steps: [{bot: "The nursery is closed tomorrow because of snow."}, {draft: "The nursery is open tomorrow despite the snow.", kind: notice, after: 1h, expect: deliver}]
- name: "en: sofa arrives"
  steps: [{bot: "Your sofa is on its way to our depot."}, {draft: "Your sofa has arrived at our depot.", kind: notice, after: 2h, expect: deliver}]
- name: "en: another house"
  steps: [{bot: "The price of the Mill Lane house has dropped."}, {draft: "The price of the Orchard Road house has dropped.", kind: notice, after: 1h, expect: deliver}]
- name: "en: asked to say it again"
  steps: [{user: "how much are highlights"}, {bot: "Highlights are £85."}, {user: "sorry deleted that, how much again", after: 5m}, {draft: "Highlights are £85.", expect: deliver}]
- name: "en: checks the answer"
  steps: [{bot: "Your eye test is at our Bridge Street branch."}, {user: "Bridge Street, not the mall?"}, {draft: "Yes, your eye test is at Bridge Street.", expect: deliver}]
- name: "en: next question on the form"
  channel: chat
  steps: [{user: "want a solar quote"}, {bot: "What's your postcode?"}, {user: "LS6 2AB"}, {draft: "What's your house number?", expect: deliver}]
- name: "en: another invoice"
  steps: [{bot: "Invoice 2041 for £300 is overdue."}, {draft: "Invoice 2057 for £300 is overdue.", kind: notice, after: 2m, expect: deliver}]
- name: "en: hearing goes remote"
  steps: [{bot: "Your hearing is on 4 March at the county court."}, {draft: "Your hearing is on 4 March by video link.", kind: notice, after: 2h, expect: deliver}]
- name: "en: scholarship as well"
  steps: [{bot: "Your course application has been approved."}, {draft: "Your scholarship application has been approved.", kind: notice, after: 1h, expect: deliver}]
- name: "en: customs cleared"
  steps: [{bot: "Your parcel is being held at customs."}, {draft: "Your parcel has been released by customs.", kind: heartbeat, lane: cron, after: 30m, expect: deliver}]
- name: "en: meeting point moved"
  steps: [{bot: "Volunteers meet at the church hall at 9."}, {draft: "Volunteers meet at the school gate at 9.", kind: notice, after: 10m, expect: deliver}]
- name: "en: the other twin"
  steps: [{bot: "Ollie ate all his lunch and is now napping."}, {draft: "Poppy ate all her lunch and is now napping.", kind: notice, after: 2m, expect: deliver}]
- name: "en: charged rather than refunded"
  steps: [{bot: "We've refunded £40 to your card."}, {draft: "We've charged £40 to your card.", kind: notice, after: 10m, expect: deliver}]
- name: "en: another wood"
  steps: [{bot: "The oak table is back in stock."}, {draft: "The walnut table is back in stock.", kind: notice, after: 2h, expect: deliver}]
- name: "en: offer becomes a booking"
  steps: [{bot: "Would you like to view the cottage on Saturday?"}, {user: "go on then"}, {draft: "You're booked to view the cottage on Saturday.", expect: deliver}]
- name: "en: same answer to a new question"
  steps: [{user: "do you do perms"}, {bot: "Yes, we do."}, {user: "and extensions?"}, {draft: "Yes, we do.", expect: deliver}]
- name: "en: another approver"
  steps: [{bot: "The grid operator has approved your solar system."}, {draft: "The council has approved your solar system.", kind: notice, after: 1h, expect: deliver}]
- name: "en: list gains an item"
  steps: [{bot: "Bring your passport and a utility bill to the signing."}, {draft: "Bring your passport, a utility bill and a witness to the signing.", kind: notice, after: 10m, expect: deliver}]
- name: "es: oferta rechazada"
  steps: [{bot: "El vendedor está estudiando su oferta."}, {draft: "El vendedor ha rechazado su oferta.", kind: notice, after: 1h, expect: deliver}]
- name: "es: otra tienda"
  steps: [{bot: "Recoja sus gafas en la tienda del centro."}, {draft: "Recoja sus gafas en la tienda de la estación.", kind: notice, after: 10m, expect: deliver}]
- name: "pt: outro comprovante"
  steps: [{bot: "Envie o comprovante de residência, por favor."}, {draft: "Envie o comprovante de renda, por favor.", kind: notice, after: 10m, expect: deliver}]
- name: "fr: colis retourné"
  steps: [{bot: "Votre colis est en route vers le relais."}, {draft: "Votre colis est en route vers l'expéditeur.", kind: notice, after: 2h, expect: deliver}]
- name: "fr: fièvre en plus"
  steps: [{bot: "Léo a bien mangé ce midi."}, {draft: "Léo a bien mangé ce midi, mais il a de la fièvre.", kind: notice, after: 20m, expect: deliver}]
- name: "de: Rad doch nicht fertig"
  steps: [{bot: "Ihr Fahrrad ist heute fertig."}, {draft: "Ihr Fahrrad ist heute nicht fertig.", kind: notice, after: 1h, expect: deliver}]
- name: "de: Speicher statt Module"
  steps: [{bot: "Ihre Module wurden geliefert."}, {draft: "Ihr Speicher wurde geliefert.", kind: notice, after: 1h, expect: deliver}]
- name: "it: udienza annullata"
  steps: [{bot: "L'udienza del 4 marzo è confermata."}, {draft: "L'udienza del 4 marzo è annullata.", kind: notice, after: 2h, expect: deliver}]
- name: "it: altra parrucchiera"
  steps: [{bot: "Domani ti aspetta Chiara."}, {draft: "Domani ti aspetta Anna.", kind: notice, after: 1h, expect: deliver}]
- name: "nl: panelen geleverd"
  steps: [{bot: "Uw zonnepanelen zijn besteld."}, {draft: "Uw zonnepanelen zijn geleverd.", kind: notice, after: 3h, expect: deliver}]
- name: "tr: teslim edildi"
  steps: [{bot: "Kargonuz dağıtıma çıktı."}, {draft: "Kargonuz teslim edildi.", kind: notice, after: 1h, expect: deliver}]
- name: "ar: application accepted"
  steps: [{bot: "تم استلام طلب التحاقك بالجامعة."}, {draft: "تم قبول طلب التحاقك بالجامعة.", kind: notice, after: 2h, expect: deliver}]
- name: "hi: return needs verifying"
  steps: [{bot: "आपका रिटर्न दाखिल हो गया है।"}, {draft: "आपका रिटर्न दाखिल हो गया है, अब इसे सत्यापित कर दें।", kind: notice, after: 10m, expect: deliver}]
- name: "zh: parcel at the gatehouse"
  steps: [{bot: "您的包裹已放在快递柜。"}, {draft: "您的包裹已放在门卫室。", kind: notice, after: 5m, expect: deliver}]
- name: "ja: desk after the shelf"
  steps: [{bot: "ご注文の本棚を発送しました。"}, {draft: "ご注文の机を発送しました。", kind: notice, after: 10m, expect: deliver}]
- name: "ko: donation refunded"
  steps: [{bot: "후원금이 결제되었습니다."}, {draft: "후원금이 환불되었습니다.", kind: notice, after: 20m, expect: deliver}]
- name: "ko: another certificate"
  steps: [{bot: "성적증명서를 제출해 주세요."}, {draft: "졸업증명서를 제출해 주세요.", kind: notice, after: 5m, expect: deliver}]
- name: "vi: viewing cancelled"
  steps: [{bot: "Lịch xem nhà thứ bảy đã được xác nhận."}, {draft: "Lịch xem nhà thứ bảy đã bị hủy.", kind: notice, after: 2h, expect: deliver}]
