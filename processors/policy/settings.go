package policy

import (
	"cmp"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/address"
	"github.com/tacet-gate/tacet/processors/read"
)

// Settings is a policy file. Its tags are the one description of each setting:
// the parser, `tacet policy show` and the JSON Schema all read them. A new setting
// gives its default in an "added" tag, so that stored policies keep their revisions.
type Settings struct {
	Preset   Preset           `yaml:"preset" doc:"Defaults to start from. unattended is for a watcher on an existing inbox: a ceiling of 4 an hour, and watermark_first_inbound."`
	Mode     Mode             `yaml:"mode" doc:"The whole gate. shadow delivers and records what it would have done, though the rules down to the ceiling, and hard rules, still hold. off keeps only invalid, observed, opted_out and paused."`
	Rules    map[Rule]Mode    `yaml:"rules" doc:"Modes of single rules, such as {closer: shadow}. The weaker of a rule's mode and the gate's applies."`
	Channels map[string]Route `yaml:"channels" keys:"lower" doc:"Modes by channel, such as {email: {mode: shadow}}. They win over the two settings above."`
	Lanes    map[string]Modes `yaml:"lanes" doc:"Modes by lane (an event's source). They win over a channel's."`

	AllowOneWelcome       bool     `yaml:"allow_one_welcome" doc:"Let one \"you're welcome\" answer a closer before the silence."`
	WatermarkFirstInbound bool     `yaml:"watermark_first_inbound" doc:"Treat a thread's first inbound message as history."`
	OwnAddresses          []string `yaml:"own_addresses" doc:"Our own numbers and addresses (or @domain). A message from one is not from a person."`
	Region                string   `yaml:"region" added:"US" doc:"The country of a phone number that has no country code, such as US or GB. An opt-out follows a number however its thread spells it."`

	Expiry     Expiry     `yaml:"expiry" doc:"How old a draft may be, by kind."`
	Ceiling    Ceiling    `yaml:"ceiling" doc:"The most sends on one thread, whatever they are."`
	RateCap    RateCap    `yaml:"rate_cap" doc:"The most sends since a person last wrote something that needs an answer."`
	Backlog    Backlog    `yaml:"backlog" doc:"How old a message may be, on arrival, and still get a reply."`
	Takeover   Takeover   `yaml:"takeover" doc:"When staff write to the person."`
	Loop       Loop       `yaml:"loop" doc:"When an exchange counts as a loop."`
	Repeat     Repeat     `yaml:"repeat" doc:"How long a message counts as already said."`
	Timers     Timers     `yaml:"timers" doc:"Follow-ups and heartbeats."`
	QuietHours QuietHours `yaml:"quiet_hours" doc:"When timers and notices may go out."`
	Attention  Attention  `yaml:"attention" doc:"When the team is told."`
	Judge      Judge      `yaml:"judge" doc:"The model judge. It is off until rules has judge: shadow, or judge: on."`
	Memory     Memory     `yaml:"memory" doc:"What a thread's state keeps. Opt-outs, takeovers, open promises and open attention items never expire."`

	Forbidden     []HardRule               `yaml:"forbidden" doc:"Hard rules: a draft that matches one is withheld, unless it is essential or approved. They hold while the gate is in shadow."`
	SilenceTokens []string                 `yaml:"silence_tokens" doc:"More tokens by which a lane chooses silence, beside [SILENT], NO_REPLY and HEARTBEAT_OK."`
	Languages     map[string]read.Language `yaml:"languages" doc:"More phrases, by language code. A known code is extended; a new one adds a language."`
}

// Modes are the modes of one channel or lane.
type Modes struct {
	Mode  Mode          `yaml:"mode" doc:"The whole gate, here."`
	Rules map[Rule]Mode `yaml:"rules" doc:"Single rules, here."`
}

// Route is what is set for one channel.
type Route struct {
	Modes
	ExpectReceipts bool `yaml:"expect_receipts" doc:"Raise send_unknown when a delivery gets no receipt."`
}

// Expiry is the greatest age of a draft.
type Expiry struct {
	Heartbeat time.Duration `yaml:"heartbeat" min:"1s" doc:"A nudge is stale almost at once."`
	Followup  time.Duration `yaml:"followup" min:"1s" doc:"A follow-up."`
	Reply     time.Duration `yaml:"reply" min:"1s" doc:"A reply."`
	Notice    time.Duration `yaml:"notice" min:"1s" doc:"A notice."`
}

// Ceiling is the hard limit on sends.
type Ceiling struct {
	Hourly int `yaml:"hourly" min:"1" max:"1000" doc:"In any hour."`
	Daily  int `yaml:"daily" min:"1" max:"1000" doc:"In any 24 hours. Once hit, it holds until a hand-back."`
}

// RateCap is the limit on sends that no person asked for.
type RateCap struct {
	Sends  int           `yaml:"sends" min:"1" max:"24" doc:"This many,"`
	Window time.Duration `yaml:"window" min:"1s" doc:"within this long."`
}

// Backlog says when a message is history.
type Backlog struct {
	BeforeLive time.Duration `yaml:"before_live" min:"1s" doc:"In a thread where nothing has yet passed in real time."`
	Always     time.Duration `yaml:"always" min:"1s" doc:"In any thread. An older message raises attention only if the thread is live."`
}

// Takeover says what a staff message does.
type Takeover struct {
	StaffHold time.Duration `yaml:"staff_hold" doc:"The assistant keeps out for this long after the last staff message."`
}

// Loop says when to stop an exchange that goes nowhere.
type Loop struct {
	Sends     int `yaml:"sends" min:"2" max:"100" doc:"Sends with nothing new from either side, counting the last that had news."`
	Farewells int `yaml:"farewells" min:"1" max:"100" doc:"Replies in a row that only trade thanks or goodbyes."`
}

// Repeat is how far back the repeat rule looks.
type Repeat struct {
	Window          time.Duration `yaml:"window" doc:"For replies and status lines."`
	NoticeWindow    time.Duration `yaml:"notice_window" zero:"auto" min:"1s" added:"auto" doc:"For notices. auto is 3h, or the window above if that is not 24h."`
	SameWordsWindow time.Duration `yaml:"same_words_window" zero:"auto" min:"1s" added:"auto" doc:"For a notice in the same lane's same words, as from a schedule. auto is 50m, or the window above if that is not 24h."`
	TimerWindow     time.Duration `yaml:"timer_window" doc:"For timers."`
}

// ForNotice is how long an earlier message makes a notice a repeat.
func (r Repeat) ForNotice(sameWords bool) time.Duration {
	notice, same := 3*time.Hour, 50*time.Minute
	if r.Window != day {
		notice, same = r.Window, r.Window
	}
	if notice = cmp.Or(r.NoticeWindow, notice); !sameWords {
		return notice
	}
	return cmp.Or(r.SameWordsWindow, min(same, notice))
}

// Longest is the furthest that the rule looks back.
func (r Repeat) Longest() time.Duration {
	return max(r.Window, r.TimerWindow, r.NoticeWindow, r.SameWordsWindow)
}

// Timers holds the limits on follow-ups and heartbeats.
type Timers struct {
	MaxUnanswered int             `yaml:"max_unanswered" min:"1" max:"1000" doc:"Stop after this many go unanswered."`
	RearmAfter    time.Duration   `yaml:"rearm_after" zero:"never" doc:"Start again this long after the last of them."`
	FollowupGap   time.Duration   `yaml:"followup_gap" doc:"The least quiet before a follow-up."`
	HeartbeatGaps []time.Duration `yaml:"heartbeat_gaps" doc:"The least quiet before a heartbeat, as they go unanswered. The last value repeats."`
	Restraint     time.Duration   `yaml:"restraint" doc:"No timers for this long after the person was upset."`
}

// QuietHours is the part of the day in which we may write unprompted.
type QuietHours struct {
	Allow    string `yaml:"allow" doc:"The window, such as \"08:00-21:00\". Empty means any time."`
	Timezone string `yaml:"timezone" doc:"Such as America/Chicago, for drafts that name none."`
}

// Attention holds the deadlines for telling the team.
type Attention struct {
	QuestionAfter time.Duration `yaml:"question_after" min:"1s" doc:"A message has had no answer for this long."`
	ReceiptAfter  time.Duration `yaml:"receipt_after" min:"1s" doc:"A send's outcome has been unknown for this long."`
	PromiseDue    time.Duration `yaml:"promise_due" min:"1s" doc:"A promise that the gate opened is due after this long."`
	RaiseAgain    time.Duration `yaml:"raise_again" min:"1s" doc:"A new cause replaces an item that has been open this long, so that a forgotten item hides nothing. For danger it is 10m at most."`
}

// Judge holds the model judge's part in a verdict. Its endpoint is a flag of serve.
type Judge struct {
	Wait time.Duration `yaml:"wait" min:"100ms" doc:"How long a draft waits for an opinion before it goes out."`
}

// Memory is how long state is kept.
type Memory struct {
	Text time.Duration `yaml:"text" min:"1s" doc:"Messages, and quotes from them, are dropped at this age."`
	Idle time.Duration `yaml:"idle" min:"1s" doc:"A thread with no event for this long is forgotten."`
}

// HardRule is something that the operator never wants said.
type HardRule struct {
	Name     string        `yaml:"name" doc:"Shown in the verdict."`
	Phrases  []string      `yaml:"phrases" doc:"Whole words or phrases, in any letter case."`
	Pattern  string        `yaml:"pattern" doc:"A regular expression (RE2), in any letter case."`
	Kinds    []events.Kind `yaml:"kinds" doc:"Only these kinds of draft. Empty means all."`
	Channels []string      `yaml:"channels" doc:"Only these channels. Empty means all."`
	Lanes    []string      `yaml:"lanes" doc:"Only these lanes. Empty means all."`
}

// Preset names a set of defaults.
type Preset string

// The presets.
const (
	Standard   Preset = "standard"
	Unattended Preset = "unattended"
)

const day = 24 * time.Hour

// Defaults returns the settings of a preset.
func Defaults(preset Preset) Settings {
	s := Settings{
		Preset:   Standard,
		Mode:     On,
		Region:   address.DefaultRegion,
		Expiry:   Expiry{Heartbeat: 2 * time.Minute, Followup: time.Hour, Reply: 4 * time.Hour, Notice: day},
		Ceiling:  Ceiling{Hourly: 60, Daily: 150},
		RateCap:  RateCap{Sends: 4, Window: time.Hour},
		Backlog:  Backlog{BeforeLive: 15 * time.Minute, Always: day},
		Takeover: Takeover{StaffHold: day},
		Loop:     Loop{Sends: 4, Farewells: 2},
		Repeat:   Repeat{Window: day, TimerWindow: 14 * day},
		Timers: Timers{
			MaxUnanswered: 3, FollowupGap: 30 * time.Minute, Restraint: day,
			HeartbeatGaps: []time.Duration{2 * time.Minute, 5 * time.Minute, 10 * time.Minute},
		},
		Attention: Attention{QuestionAfter: 15 * time.Minute, ReceiptAfter: 15 * time.Minute, PromiseDue: day, RaiseAgain: day},
		Judge:     Judge{Wait: 5 * time.Second},
		Memory:    Memory{Text: 30 * day, Idle: 90 * day},
	}
	if preset == Unattended {
		s.Preset, s.Ceiling.Hourly, s.WatermarkFirstInbound = Unattended, 4, true
	}
	return s
}

// MaxAge is how old a draft of this kind may be.
func (e Expiry) MaxAge(kind events.Kind) time.Duration {
	switch kind {
	case events.KindHeartbeat:
		return e.Heartbeat
	case events.KindFollowup:
		return e.Followup
	case events.KindReply:
		return e.Reply
	default:
		return e.Notice
	}
}
