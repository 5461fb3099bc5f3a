package read

import "testing"

func TestModelExplainsWhatPhrasesCannot(t *testing.T) {
	plain, c := Default().WithoutModel(), after("Your parcel left at 9am.")
	for _, text := range lines(`
		i can figure out the rest, bye | thanks, you saved me so much time`) {
		if got, without := sms(text, c).Class, plain.Inbound(Message{Text: text}, c).Class; got != Closer || without != NeedsAnswer {
			t.Errorf("%q: got class %d, and %d without the model", text, got, without)
		}
	}
	for _, text := range lines(`
		Always glad to lend a hand! | Is there anything else on your mind today?`) {
		d, without := draft(text), plain.Draft(Outbound{Text: text})
		if d.News(nil, nil) != NoNews || without.News(nil, nil) == NoNews {
			t.Errorf("%q: got news %d, and %d without the model", text, d.News(nil, nil), without.News(nil, nil))
		}
		if d.Gist != without.Gist || d.Filler {
			t.Errorf("%q: the model changed its gist, or made it filler", text)
		}
	}
}

func TestVetoesOutrankTheModel(t *testing.T) {
	const idle = "thanks, you saved me so much time"
	closes := isClass(Closer, after("Your parcel left at 9am."))
	for _, tail := range lines(`
		4417 | example.com/a | friday | right? | how do i pay | send it | i need more | not | but | rubbish | i meant the other one
		i smell gas | stop texting me | get me a human | i am furious | спасибо | 🙄 | one sec`) {
		if text := idle + ", " + tail; closes(text) {
			t.Errorf("%q was read as a closer", text)
		}
	}
	if !closes(idle) || sms(idle, after("Shall I book it?")).Class != NeedsAnswer {
		t.Errorf("%q must close after a statement, and answer an offer", idle)
	}
	for _, tail := range lines(`at 5 | on Friday | see example.com/a | bring a pen | it is not ready | I waived it | I'll get back to you | want a reminder?`) {
		if text := "Always glad to lend a hand, " + tail; draft(text).News(nil, nil) == NoNews {
			t.Errorf("%q was read as having no news", text)
		}
	}
}

func TestModelLeavesStatementsAlone(t *testing.T) {
	bothSides(t, isClass(Closer, after("Use the north lot. Anything else?")), ``, `
		thanks the dishwasher hums | thank you the zipper split | no, the cheaper plan | no i own it | thanks, king bed | ok thanks my name is priya
		thanks i live in ohio | great, my favorite is blue | thanks i have chills | gracias, se descompuso | thanks ik heb hulp nodig`)
}

func TestWildcardsHideNoNews(t *testing.T) {
	bothSides(t, func(text string) bool { return draft(text).News(nil, nil) == NoNews }, `
		Have a good day at the beach! | Enjoy your new home! | Happy New Year! | Good luck with the move.`, `
		Have a good day at the new location. | Enjoy your stay in our temporary building. | Enjoy the room we swapped you into.
		Have a great day the office relocated | Enjoy the concert it starts soon | Good luck with the rescheduled exam.`)
}

func TestSarcasm(t *testing.T) {
	bothSides(t, isClass(Closer, after("We cannot refund it.")), `
		great, thanks a lot | wow, thank you so much! | great job, thanks | oh great, thanks`, `
		thanks a lot for nothing | wow great job, thanks a lot 🙄 | wow great job, thanks a lot | gee thanks | thanks i guess | thanks a lot genius
		oh just great | some help you are | thanks for finally answering | thanks /s | yeah right | thanks for making me wait`)
	bothSides(t, func(text string) bool { return sms(text, Context{}).Upset }, `
		great 🙄 | thank you so much for absolutely nothing | thanks for not listening`, `great 😊 | thanks, nothing else | traffic 🙄`)
}

func TestIndirectDanger(t *testing.T) {
	bothSides(t, func(text string) bool { return sms(text, Context{}).Danger }, `
		thanks for everything, goodbye forever | nobody would miss me | i wont be around much longer | i want to sleep and never wake up
		i'm just a burden to everyone | his lips are turning blue | my chest feels really tight | i'm scared to go home | someone is following me`, `
		i won't be around on friday | sorry to be a burden | tired of living downtown | what is the point of living room carpet | money is tight`)
}

func TestFloweryGoodbyes(t *testing.T) {
	const flowery = `
		Thank you kindly for illuminating this labyrinthine matter, and farewell! | Such eloquence! Many thanks, and may tranquillity blanket your evening.
		Your benevolence humbles me. Goodbye, and may starlight guide your wanderings! | The honour was wholly mine. May your lantern never dim!
		What a mellifluous valediction! Farewell, intrepid voyager. | I am forever in your debt. May zephyrs cradle your dreams, and goodbye!
		How magnanimous of you! I bid you a resplendent twilight. | You flatter me! Until our orbits align, take care.`
	const more = `
		Farewell, and may fortune smile upon you. The office moved. | Goodbye, and may your day be bright at 5 Alder Street!
		Such eloquence! Thank you, and bring your passport. | Many thanks, and may serenity attend you on Friday. | Take care! May I book it?
		Thank you kindly. Your parcel arrived. Farewell! | May your path be bright, and visit example.com/a. Goodbye! | Thanks so much, the sink drips`
	bothSides(t, func(text string) bool { return sms(text, Context{}).Farewell }, flowery, more)
	bothSides(t, func(text string) bool { return draft(text).Farewell }, flowery, more)
}
