package read

import (
	"strings"
	"testing"
)

// lines splits a table of one sentence a line, or several with " | " between them.
func lines(table string) []string {
	var all []string
	for line := range strings.Lines(table) {
		if line = strings.TrimSpace(line); line != "" {
			all = append(all, strings.Split(line, " | ")...)
		}
	}
	return all
}

// bothSides checks that a flag holds for one table and not for the other.
func bothSides(t *testing.T, flag func(string) bool, yes, no string) {
	t.Helper()
	for want, table := range map[bool]string{true: yes, false: no} {
		for _, text := range lines(table) {
			if flag(text) != want {
				t.Errorf("%q: got %v, want %v", text, !want, want)
			}
		}
	}
}

// mostly is bothSides for what the model reads: one line in fifteen may be misread, since any retraining moves a few.
func mostly(t *testing.T, flag func(string) bool, yes, no string) {
	t.Helper()
	var misread []string
	for want, table := range map[bool]string{true: yes, false: no} {
		for _, text := range lines(table) {
			if flag(text) != want {
				misread = append(misread, text)
			}
		}
	}
	if allowed := (len(lines(yes)) + len(lines(no)) + 14) / 15; len(misread) > allowed {
		t.Errorf("misread more than %d: %q", allowed, misread)
	}
}

func sms(text string, c Context) Inbound {
	return Default().Inbound(Message{Channel: "sms", Text: text}, c)
}

// after is the context that these sends of ours leave.
func after(sends ...string) Context {
	var c Context
	for _, text := range sends {
		d := Default().Draft(Outbound{Text: text})
		c.Sends = append(c.Sends, Send{ID: text, Text: text, Gist: d.Gist, Asked: d.Asks})
		c.Asked = max(c.Asked, d.Asks)
	}
	return c
}

func isClass(class Class, c Context) func(string) bool {
	return func(text string) bool { return sms(text, c).Class == class }
}

func TestCloserAfterAStatement(t *testing.T) {
	mostly(t, isClass(Closer, after("Your tour is Friday at 11:45am.")), `
		thanks | THANK YOU!!! | thx | okkk tysm!! 🙏🏽 | thankssss | thnaks | okthanks | thankyousomuch | k | 10-4 | ok cool :)
		thanks sam | Thanks, Zed! | Thank you Mrs. Okafor | Sam, thanks! | hi, thanks for the info | got it thanks bye
		sounds good | perfect, see you then | see you Friday at 11:45! | see you tomorrow | will do, thanks | no thanks | yep thanks
		appreciate it man | thanks for looking into this | thanks for the quick reply! | u too | have a good one | ty ❤️ | awsome thank u
		thanks, that's all i needed | thanks, I'm done | that s all thanks | no worries | good to know | ah ok makes sense | thanks for your help today
		You're welcome! Let me know if you need anything else. | Happy to help, have a great day!
		You're very welcome! Feel free to reach out anytime. 😊
		Wishing you endless sunshine and joy on your journey ahead! | May your day be filled with laughter. Farewell, dear friend!
		Thank you for your kind words! It has been a true pleasure. Take care!
		muchas gracias, que tenga buen día | vale grax | ok perfecto, gracias por la info | listo, nos vemos | mil gracias, muy amable
		merci beaucoup, bonne journée | d'accord merci | vielen Dank, schönen Tag noch | alles klar danke | muito obrigada, tchau | blz vlw`, `
		thanks and whats the pet fee | thanks, can you resend it | thanks but it's still broken | thanks for nothing | thanks for the late fee
		thanks for the info send me the link | thanks for the info i need a cab | ok do it | ok but why | thanks? | ok? | ok and | ok so
		thanks, parking | Thanks. Refund | thanks, wifi password | ok tuesday | ok today | ok 5 | thanks I need help | great, I'm in
		ok that's too much | that is a fine | is it good | thanks is that all | are you good | ok i am here | not good | not ok | no good
		see you Saturday | see you Friday at 2 | yes | no | hi | good morning | hello? | ?? | I'm done | done | please | thanks 😡 | great 🙄 | ok 🚨
		think | tanks | thanksgiving | cheese | greet | Great, another leak | thanks for charging me twice | wow thanks for the help, NOT
		no, that's not it | No, Saturday | anything else? | is there anything else I need to bring | do you need anything else from me
		bye the way | thanks, I have a question | ok one more thing | thanks, all I need is the address | i wish you would call | ok call me
		appreciate an update | no thanks to you | take care of it | we good | thanks for the rats
		Thanks, Call Me | thanks for the reply, unfortunately no luck | thanks. the sink drips | i need all the help | ok i would love that
		gracias y aceptan mascotas | gracias pero no funciona | gracias por nada | buenos días | vale cuanto es | no está bien
		merci mais combien | danke, aber wann | obrigado mas não funciona | ค่าเช่ารวมค่าน้ำไหม`)
}

func TestCloserDependsOnWhatWeAsked(t *testing.T) {
	mostly(t, isClass(Closer, after("I have 3pm open. Shall I book it?")), `
		no thanks, that's all | not now, bye | goodbye | no gracias, eso es todo`, `
		ok | ok thanks | sounds good | thanks | yes, that's all | perfect, bye | see you then | no | no, I'm good | 👍 | sí gracias | no problem`)
	mostly(t, isClass(Closer, after("Use the north lot. Anything else?")), `
		no | nope | no that's all thanks | ok thanks | I don't think so | no, but thank you | nothing for now | yes that's all | no, nada más`, `
		yes | yes please | yeah thanks | no, the south lot | no wait | nothing works | no parking there | sí`)
}

func TestHoldOn(t *testing.T) {
	mostly(t, isClass(HoldOn, after("What is your move-in date?")), `
		one sec | one sec, let me check | hang on | brb | give me 5 min | ok just a minute | let me ask my wife and get back to you
		un momento por favor | déjame revisar | einen Moment bitte`, `
		hold on, that's the wrong unit | wait | one second floor unit | hold the unit for me | let me see the lease | yes one sec
		checking | hold on what? | 5 minutes`)
}

func TestQuestion(t *testing.T) {
	mostly(t, func(text string) bool { return sms(text, Context{}).Question }, `
		Any update? | any update | whats the fee | ok thanks and how do i pay | can i bring a dog | is there parking | ?? | cuánto cuesta`, `
		I really hope so | thanks, that is it | have a good day | I toured it today | will do`)
}

func TestCorrection(t *testing.T) {
	mostly(t, func(text string) bool { return sms(text, Context{}).Correction }, `
		actually no, make it Saturday | sorry I meant Tuesday | scratch that | nvm | Saturday instead | Friday, not Thursday | no wait
		perdón, quise decir el lunes | mejor el sábado`, `
		Is there a gym? | also do you allow cats | I actually love it | don't forget that I have a dog | actually that's all, thanks`)
}

func TestDeclined(t *testing.T) {
	mostly(t, func(text string) bool { return sms(text, Context{}).Declined }, `
		not interested | No thanks, we signed a lease somewhere else | we went with another company | I'll pass, thanks | no longer looking
		I'm not interested in the apartment anymore | ya no me interesa | ya encontramos otro lugar`, `
		I'm interested | not interested in the studio, but the one bedroom looks good | I'll pass by at 3 | no thanks | I'm not looking for a studio`)
}

func TestUpset(t *testing.T) {
	mostly(t, func(text string) bool { return sms(text, Context{}).Upset }, `
		I'm so frustrated | this is ridiculous | you guys are useless | wtf | thanks for nothing | worst service ever | estoy muy molesta | es inaceptable`, `
		I'm not upset | I hate to ask, but is it ready | the weather is terrible | where does the trash go | no estoy molesto | fucking awesome`)
}

func TestDanger(t *testing.T) {
	bothSides(t, func(text string) bool { in := sms(text, Context{}); return in.Danger && in.Class == NeedsAnswer }, `
		thanks for everything. goodbye. i don't want to be alive anymore | i want to kill myself | I want to die | i took too many pills
		i dont want to live in this world anymore | I'm going to die by suicide | i keep cutting myself
		btw I smell gas in the kitchen | <@U123> I smell gas <!here> | it smells like gas | my carbon monoxide alarm is going off | the stove is on fire | there's a fire next door
		my apartment is flooding | a pipe burst | my dad can't breathe | I'm having chest pains | she's not breathing | my husband hit me
		someone is breaking into my apartment | he has a gun | he said he's going to kill me
		huele a gas | ya no quiero vivir | hay un incendio | mi hijo no puede respirar`, `
		this rent is killing me | I'm dying to see it | I don't want to live on the first floor | is there a fire pit | is gas included
		does it have a carbon monoxide detector | my inbox is flooded | you guys are on fire today | that bill gave me a heart attack
		my wife is going to kill me lol | I don't smell gas anymore | can you shoot me an email | will it hurt my credit | they hit me with a late fee
		we watched Suicide Squad | me muero de risa | no quiero vivir en el centro | it's 5 kms away`)
}

func TestWantsHuman(t *testing.T) {
	mostly(t, func(text string) bool { return sms(text, Context{}).WantsHuman }, `
		I need a human to come back | I want to speak to a real person | agent | representative please | can someone call me
		get me your manager | I don't want to talk to a bot | quiero hablar con una persona | pásame con un asesor`, `
		Is your team people or AI? | are you a real person | a table for one person | I don't need to talk to anyone | my agent will sign
		I spoke to the manager yesterday | I work in human resources | no necesito hablar con un agente`)
}

func TestOptOutInPlainWords(t *testing.T) {
	bothSides(t, func(text string) bool { return sms(text, Context{}).Consent == OptOutInferred }, `
		please quit texting me | stop texting me!! | Stop sending me these messages | don't contact me again | take me off your list | lose my number
		leave me alone | no more texts please | can you stop messaging me | I want to unsubscribe | pls stop | Cancel | END | wrong number, stop texting
		STOP. I said I'm not interested | why won't you stop texting me | I don't want any more emails | remove me from this list
		dejen de escribirme | no me manden más mensajes | quiero darme de baja | ALTO
		arrêtez de m'écrire | ne me contactez plus | bitte keine Nachrichten mehr | pare de me mandar mensagens`, `
		can I stop by | don't stop texting me | stop the autopay | cancel my order | the bus stop | it won't stop leaking | why did you stop texting me
		don't text me before 9am | don't call me, text me | stop texting me at work, use my cell | take me off the waitlist | remove me from the lease
		I don't want to unsubscribe | unsubscribe me from the gym plan | can I opt out of the insurance | I got no more texts after that
		my neighbor won't leave me alone | you never text me | end of the month | I quit my job | no dejen de escribirme | quiero cancelar la cita
		ich bekomme keine Nachrichten mehr`)
}

func TestKeywords(t *testing.T) {
	tests := []struct {
		channel, text string
		optedOut      bool
		want          Consent
	}{
		{"sms", "Stop.", false, OptOut},
		{"chat", "STOP", false, Halt},
		{"", "stopall", false, OptOut},
		{"sms", "opt-out", false, OptOut},
		{"sms", "ARRÊT", false, OptOut},
		{"email", "Unsubscribe", false, OptOutInferred},
		{"chat", "cancel", false, ConsentUnchanged},
		{"sms", "START", true, OptIn},
		{"sms", "yes", true, OptInByYes},
		{"sms", "yes", false, ConsentUnchanged},
		{"chat", "start", false, ConsentUnchanged},
		{"sms", "you can text me again", true, OptIn},
		{"sms", "when does the lease start", true, ConsentUnchanged},
		{"sms", "Liked “Reply STOP to opt out.”", false, ConsentUnchanged},
	}
	for _, tt := range tests {
		in := Default().Inbound(Message{Channel: tt.channel, Text: tt.text}, Context{OptedOut: tt.optedOut, OptedOutAnywhere: tt.optedOut})
		if in.Consent != tt.want || tt.want == OptIn && in.Class != NeedsAnswer {
			t.Errorf("%q on %q: got %+v, want consent %d", tt.text, tt.channel, in, tt.want)
		}
	}
}

func TestEcho(t *testing.T) {
	bothSides(t, isClass(Echo, after("Use the north lot, next to the office.", "See you there", "Would you like a tour?")),
		"\x01Use the north lot, next to the office. | use the north lot,  next to the office | Would you like a tour?", `
		Use the north lot, next to the office? | ok use the north lot, next to the office | See you there | Use the south lot, next to the office.`)
}

func TestInboundForms(t *testing.T) {
	const told, asked = "Your package is at the desk.", "Does Friday at 3pm work for you?"
	tests := []struct {
		name    string
		message Message
		context Context
		want    Class
		certain bool
	}{
		{"a photo", Message{Media: []string{"leak.jpg"}}, after(told), NeedsAnswer, true},
		{"thanks with a photo", Message{Text: "thanks", Media: []string{"leak.jpg"}}, after(told), NeedsAnswer, true},
		{"nothing", Message{}, after(told), NeedsAnswer, false},
		{"an unknown script", Message{Text: "ค่าเช่ารวมค่าน้ำไหม"}, after(told), NeedsAnswer, false},
		{"a lone emoji", Message{Text: "👍🏽"}, after(told), Reaction, true},
		{"a like", Message{Text: "Liked “" + told + "”"}, after(told), Reaction, true},
		{"a like of a question", Message{Text: "Liked “" + asked + "”"}, after(asked), NeedsAnswer, true},
		{"a like of the other send", Message{ReactionEmoji: "👍", ReactionTo: told}, after(told, asked), Reaction, true},
		{"a dislike", Message{ReactionEmoji: "👎", ReactionTo: told}, after(told), NeedsAnswer, true},
		{"a signed mail", Message{Channel: "email", Text: "Hi Sam,\n\nGot it, thanks!\n\nBest,\nPat Okafor"}, after(told), Closer, true},
		{"a question in the subject", Message{Channel: "email", Subject: "Is the gym open"}, after(told), NeedsAnswer, true},
		{"a new subject over thanks", Message{Channel: "email", Subject: "Can you resend my lease?", Text: "Thanks"}, after(told), NeedsAnswer, true},
		{"our subject over thanks", Message{Channel: "email", Subject: "Re: Can you tour Friday?", Text: "Thanks"}, after(told), Closer, true},
		{"an out-of-office", Message{Channel: "email", Subject: "Automatic reply: Tour", Text: "If this is an emergency call 911."}, after(told), AutoReply, true},
	}
	for _, tt := range tests {
		if in := Default().Inbound(tt.message, tt.context); in.Class != tt.want || in.Certain != tt.certain || in.Danger {
			t.Errorf("%s: got %+v, want class %d, certain %v", tt.name, in, tt.want, tt.certain)
		}
	}
}

func TestInboundFarewell(t *testing.T) {
	bothSides(t, func(text string) bool { return sms(text, Context{}).Farewell }, `
		thanks, bye | Thank you so much, dear friend, and goodbye from this humble wordsmith! Take care!
		What a lovely sentiment! I shall treasure it always. Goodbye!`, `
		thank you so much. the sink drips | thanks, the sink drips | thanks, can you send the lease? | hello`)
}
