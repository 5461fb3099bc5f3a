package tapback

import (
	"strings"
	"testing"
)

const sent = "Your package is at the front desk. Reply STOP to opt out."

var ours = []string{"Does Friday at 3pm work?", "", sent, "See you!"}

// fill writes our send for Q, and Google's markers for + and ~ around an emoji.
var fill = strings.NewReplacer("Qu", "Qu", "Q", sent, "+", addedMarker, "~", removedMarker, "_", quoteMarker).Replace

func TestParseLocales(t *testing.T) {
	tests := []struct {
		tone    Tone
		removed bool
		texts   []string
	}{
		{Warm, false, []string{
			"Loved “Q”", "Laughed at “Q”", "Emphasised “Q”", "Reacted 👩🏽‍🚀 to “Q”", "Reacted with a sticker to “Q”",
			"Reacted 1️⃣ to “Q”", "Le gustó “Q”", "Se ha reaccionado con 🎉 a “Q”", "A aimé «\u00a0Q\u00a0».",
			"A trouvé « Q » surprenant.", "a attribué la mention « Aime » à « Q ».", "Jemandem gefällt „Q“",
			"„Q“ ein Herz hinzugefügt", "Gefällt: „Q“", "Riu‑se de “Q”", "Reagiu com “🙏” a “Q”",
			"Ha aggiunto “Mi piace” a “Q”", "Vond 'Q' leuk", "Отреагировал(а) 😂 на сообщение «Q»", "Đã thích “Q”",
			"赞了：Q", "用👍回应了“Q”", "喜歡「Q」", "覺得好笑：「Q」", "“Q”に「!!」と応答", "‘Q’에 하트 표시함",
			"_+❤️+ to “_Q_”_", "+👍+ to '_Q_'", "👍 à \"Q\"", "A reação +👍+ foi adicionada a “_Q_”",
			"对“_Q_”表示了+👍+", "已使用 +👍+ 回應以下訊息：_Q_", "「_Q_」に +👍+ を追加しました", "“_Q_” 메시지에 +👍+ 반응 보냄",
			"Replied to a message:\nLiked “Q”",
			// Damaged on the way.
			`Liked "Q"`, "Liked \ufffdQ\ufffd", "Liked \ufffd\ufffd\ufffdQ\ufffd\ufffd\ufffd", "Liked ?Q?", "Liked Q",
			"liked “Q”\n", "赞了:Q", "Reacted !! to “Q”", "Liked “Your package is at…”", "Liked “Your package is at...”",
			"Liked “Your package is at the fr",
			// Languages without frames.
			"Gillade ”Q”", "Reagerede med 👍 på “Q”", "+👍+ för ”_Q_”",
		}},
		{Dislike, false, []string{
			"Disliked “Q”", "No le gusta “Q”", "N'a pas aimé « Q ».", "Jemandem gefällt „Q“ nicht", "Vond 'Q' niet leuk",
			"Jemandem gefällt „Your package is at…“ nicht", "Ha aggiunto “Non mi piace” a “Q”", "踩了：Q", "不喜歡「Q」",
			"“Q”に「よくないね」と応答", "Reacted 👎🏿 to “Q”", "+😡+ to “_Q_”", "Reagerede med 👎 på “Q”",
		}},
		{Question, false, []string{
			"Questioned “Q”", "Dudó sobre “Q”", "S’interroge sur « Q ».", "“Q”に「?」と応答", "🤔 to “Q”", `?? to "Q"`,
			"\ufffd to “Q”",
		}},
		{Warm, true, []string{
			"Removed a heart from “Q”", "Removed ~👍~ from “_Q_”", "Dejó de gustarle “Q”", "Ha eliminado 👍 de “Q”.",
			"A retiré son « J’aime » de « Q ».", "„Gefällt mir“ von „Q“ entfernt", "~👍~ von “_Q_” entfernt",
			"Non trova più divertente “Q”", "收回了赞：Q", "已收回喜歡「Q」", "移除了对“_Q_”的~👍~", "“Q”から「笑」を削除",
			"‘Q’에서 하트 표시 제거함", "~👍~ borttagen från ”_Q_”",
		}},
		{Dislike, true, []string{"Removed a dislike from “Q”", "Ya no le disgusta “Q”", "„Gefällt mir nicht“ von „Q“ entfernt"}},
	}
	for _, test := range tests {
		for _, text := range test.texts {
			got, ok := Parse(fill(text), ours)
			if !ok || got.Tone != test.tone || got.Removed != test.removed || got.Target != 2 {
				t.Errorf("Parse(%q) = %+v, %t; want tone %d, removed %t, target 2", text, got, ok, test.tone, test.removed)
			}
		}
	}
}

func TestParseTarget(t *testing.T) {
	long := strings.Repeat("The lease runs for twelve months. ", 20)
	tests := []struct {
		text string
		ours []string
		want int
	}{
		{"Liked “See you!”", []string{"See you!", "Bye", "See you!"}, 2},
		{"Liked “See you on Friday”", []string{"See you on Friday", "See you on Friday at 3"}, 0},
		{"Liked “👍”", []string{"🎉", "👍", "❤️"}, 1},
		{"Liked “Line one\nand a “quoted” two”", []string{"Line one\r\nand a \"quoted\" two"}, 0},
		{"Liked “" + long + "”", []string{long[:320]}, 0},
		{"Liked “The gate code is 4417. Reply STOP to end.”", []string{"The gate code is 4417."}, 0},
		{"Liked “The gate code is 4418.”", []string{"The gate code is 4417."}, -1},
		{"Liked “We open at nine on weekdays”", nil, -1},
		{"Removed a like from “Hi”", nil, -1},
		{"👍 to “Hi”", nil, -1},
		{"Hat auf „Hi“ mit einem Herz reagiert", nil, -1},
		{"Liked an image", ours, -1},
		{"Loved 1 Apple Cash Message", ours, -1},
		{"\u200b😂\u200b to a photo", ours, -1},
		{"A aimé une image.", ours, -1},
	}
	for _, test := range tests {
		if got, ok := Parse(test.text, test.ours); !ok || got.Target != test.want {
			t.Errorf("Parse(%q) = %+v, %t; want target %d", test.text, got, ok, test.want)
		}
	}
}

func TestParseLeavesProse(t *testing.T) {
	for _, text := range []string{
		"", "Liked", "Loved it", "Liked “”", "Loved “the Aspen”", "Loved “Q” but can we do 4?", "Liked “Q”??",
		"Liked “Q” and “See you!”", `Liked "the big corner one" and "the small one upstairs"`,
		"A aimé « le grand du coin » et « le petit en haut ».", "Liked “Your package”??", "Liked an image but not the rest",
		"liked a photo", "Liked Q What time?", "Liked Q?", "Loved the tour, can I apply", "Edited to “Q”",
		`what do you mean "Q"`, `"Q"??`, `"Q"`, `you said "Q"`, `👍 but "Q"`, `😂 "Q"`, `dijiste "Q"`, "Vad menar du ”Q”",
		"Ogillade ”Q”", "Syntes ikke om “Q”", "Gillade ”något annat”", "+👍+ to “_Q_” can we do four",
		"赞了：可以四点吗", `? to "Friday"`, `2 to "Q"`, "👍 to that", "Removed a chair from “the Aspen”",
	} {
		if got, ok := Parse(fill(text), ours); ok {
			t.Errorf("Parse(%q) = %+v, want no reaction", text, got)
		}
	}
}

// No frame may be shadowed by another with a different meaning.
func TestEveryFrameReadsBack(t *testing.T) {
	slots := strings.NewReplacer("{Q}", "“"+sent+"”", "{T}", sent, "{E}", "🤔", "[", "(", "]", ")")
	tones := map[string]Tone{"warm": Warm, "dislike": Dislike, "question": Question, "emoji": Question}
	for line := range strings.Lines(frameData) {
		kind, pattern, _ := strings.Cut(line, ":")
		kind, removed := strings.CutPrefix(kind, "removed ")
		tone, isReaction := tones[kind]
		if !isReaction {
			continue
		}
		for _, wording := range expand(strings.TrimSpace(pattern)) {
			want := Reaction{Tone: tone, Removed: removed, Target: 2, Quote: sent}
			if got, ok := Parse(slots.Replace(wording), ours); !ok || got != want {
				t.Errorf("%s = %+v, %t; want %+v", wording, got, ok, want)
			}
		}
	}
}

func TestToneOf(t *testing.T) {
	for want, all := range map[Tone][]string{
		Warm:     {"", "👍🏽", "❤️", "😂", "‼️", "+1", ":heart:", "like", "crystal_ball", "pineapple"},
		Dislike:  {"👎🏻", "😡", "😭", "🚨", "⚠️", "❌", "👍👎", "-1", ":-1::skin-tone-3:", "Thumbs_Down", "angry_face", "x"},
		Question: {"❓", "⁉️", "?", "🤔", "😕", "🤷🏽‍♀️", "question", ":thinking_face:", "face_with_raised_eyebrow"},
	} {
		for _, emoji := range all {
			if got := ToneOf(emoji); got != want {
				t.Errorf("ToneOf(%q) = %d, want %d", emoji, got, want)
			}
		}
	}
}

func TestUnwrap(t *testing.T) {
	tests := []struct {
		text, want string
		edited     bool
	}{
		{"Replied to a message:\nCan we do 4?", "Can we do 4?", false},
		{"Antwort auf Nachricht:\r\nJa", "Ja", false},
		{"Edited to “Friday at 4”", "Friday at 4", true},
		{"Replied to a message:\nEdited to \"it's the “Aspen”\"", "it's the “Aspen”", true},
		{"Replied to a message:", "Replied to a message:", false},
		{"Edited to add: can I bring a dog?", "Edited to add: can I bring a dog?", false},
		{"Edited to “4” or maybe “5”", "Edited to “4” or maybe “5”", false},
		{" hello ", " hello ", false},
	}
	for _, test := range tests {
		if got, edited := Unwrap(test.text); got != test.want || edited != test.edited {
			t.Errorf("Unwrap(%q) = %q, %t; want %q, %t", test.text, got, edited, test.want, test.edited)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"Liked “Q”", "_+❤️+ to “_Q_”_", "对“Q”表示了👍", "Gillade ”Q”", "Edited to “Q”", "A aimé « Q »."} {
		f.Add(fill(seed), sent)
	}
	f.Fuzz(func(t *testing.T, text, send string) {
		got, _ := Parse(text, []string{send})
		if got.Target < -1 || got.Target > 0 || !strings.Contains(text, got.Quote) {
			t.Errorf("Parse(%q) = %+v", text, got)
		}
		if inner, _ := Unwrap(text); !strings.Contains(text, inner) || inner == "" && text != "" {
			t.Errorf("Unwrap(%q) = %q", text, inner)
		}
		ToneOf(text)
	})
}
