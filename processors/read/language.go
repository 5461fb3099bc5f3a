package read

import (
	"github.com/tacet-gate/tacet/processors/read/internal/pattern"
)

// Language is a policy's phrases and words for one language. Every field is optional.
// A phrase is plain text or a pattern, and an entry of a word list holds one or
// more words; docs/languages.md has the syntax.
type Language struct {
	// Sets name lists of phrases, for use in patterns as <name>.
	Sets map[string][]string `json:"sets,omitempty" yaml:"sets,omitempty"`
	// Spellings maps a word or phrase to the single words that stand for it.
	Spellings map[string][]string `json:"spellings,omitempty" yaml:"spellings,omitempty"`

	// Courtesies of either side.
	Thanks           []string `json:"thanks,omitempty"           yaml:"thanks,omitempty"`
	Goodbyes         []string `json:"goodbyes,omitempty"         yaml:"goodbyes,omitempty"`
	Meetings         []string `json:"meetings,omitempty"         yaml:"meetings,omitempty"`
	Acknowledgements []string `json:"acknowledgements,omitempty" yaml:"acknowledgements,omitempty"`
	Courtesies       []string `json:"courtesies,omitempty"       yaml:"courtesies,omitempty"`
	HelpOffers       []string `json:"help_offers,omitempty"      yaml:"help_offers,omitempty"`
	Greetings        []string `json:"greetings,omitempty"        yaml:"greetings,omitempty"`
	NotCourtesies    []string `json:"not_courtesies,omitempty"   yaml:"not_courtesies,omitempty"`
	Questions        []string `json:"questions,omitempty"        yaml:"questions,omitempty"`

	// What a person says.
	Agreements  []string `json:"agreements,omitempty"   yaml:"agreements,omitempty"`
	Refusals    []string `json:"refusals,omitempty"     yaml:"refusals,omitempty"`
	NothingElse []string `json:"nothing_else,omitempty" yaml:"nothing_else,omitempty"`
	Asides      []string `json:"asides,omitempty"       yaml:"asides,omitempty"`
	HoldOns     []string `json:"hold_ons,omitempty"     yaml:"hold_ons,omitempty"`
	Corrections []string `json:"corrections,omitempty"  yaml:"corrections,omitempty"`
	Declines    []string `json:"declines,omitempty"     yaml:"declines,omitempty"`
	Upset       []string `json:"upset,omitempty"        yaml:"upset,omitempty"`
	WantsHuman  []string `json:"wants_human,omitempty"  yaml:"wants_human,omitempty"`
	Danger      []string `json:"danger,omitempty"       yaml:"danger,omitempty"`
	NotDanger   []string `json:"not_danger,omitempty"   yaml:"not_danger,omitempty"`
	Exceptions  []string `json:"exceptions,omitempty"   yaml:"exceptions,omitempty"`

	// Consent. A keyword counts alone, beside a courtesy or above a signature.
	OptOuts           []string `json:"opt_outs,omitempty"           yaml:"opt_outs,omitempty"`
	NotOptOuts        []string `json:"not_opt_outs,omitempty"       yaml:"not_opt_outs,omitempty"`
	OptIns            []string `json:"opt_ins,omitempty"            yaml:"opt_ins,omitempty"`
	StopKeywords      []string `json:"stop_keywords,omitempty"      yaml:"stop_keywords,omitempty"`
	CarrierKeywords   []string `json:"carrier_keywords,omitempty"   yaml:"carrier_keywords,omitempty"`
	AmbiguousKeywords []string `json:"ambiguous_keywords,omitempty" yaml:"ambiguous_keywords,omitempty"`
	StartKeywords     []string `json:"start_keywords,omitempty"     yaml:"start_keywords,omitempty"`
	ResumeKeywords    []string `json:"resume_keywords,omitempty"    yaml:"resume_keywords,omitempty"`

	// What a draft says.
	Pleasantries   []string `json:"pleasantries,omitempty"    yaml:"pleasantries,omitempty"`
	AnythingElse   []string `json:"anything_else,omitempty"   yaml:"anything_else,omitempty"`
	CheckIns       []string `json:"check_ins,omitempty"       yaml:"check_ins,omitempty"`
	Asks           []string `json:"asks,omitempty"            yaml:"asks,omitempty"`
	Statuses       []string `json:"statuses,omitempty"        yaml:"statuses,omitempty"`
	NotStatuses    []string `json:"not_statuses,omitempty"    yaml:"not_statuses,omitempty"`
	Promises       []string `json:"promises,omitempty"        yaml:"promises,omitempty"`
	NotPromises    []string `json:"not_promises,omitempty"    yaml:"not_promises,omitempty"`
	Guilt          []string `json:"guilt,omitempty"           yaml:"guilt,omitempty"`
	Failures       []string `json:"failures,omitempty"        yaml:"failures,omitempty"`
	FailureAdvice  []string `json:"failure_advice,omitempty"  yaml:"failure_advice,omitempty"`
	ProviderErrors []string `json:"provider_errors,omitempty" yaml:"provider_errors,omitempty"`

	// Word lists.
	SoftWords     []string `json:"soft_words,omitempty"     yaml:"soft_words,omitempty"`
	WarmWords     []string `json:"warm_words,omitempty"     yaml:"warm_words,omitempty"`
	ServiceWords  []string `json:"service_words,omitempty"  yaml:"service_words,omitempty"`
	SignalWords   []string `json:"signal_words,omitempty"   yaml:"signal_words,omitempty"`
	Names         []string `json:"names,omitempty"          yaml:"names,omitempty"`
	OftenMisspelt []string `json:"often_misspelt,omitempty" yaml:"often_misspelt,omitempty"`
	Lookalikes    []string `json:"lookalikes,omitempty"     yaml:"lookalikes,omitempty"`
	StopWords     []string `json:"stop_words,omitempty"     yaml:"stop_words,omitempty"`
	WeakWords     []string `json:"weak_words,omitempty"     yaml:"weak_words,omitempty"`
	Negations     []string `json:"negations,omitempty"      yaml:"negations,omitempty"`
	Contrasts     []string `json:"contrasts,omitempty"      yaml:"contrasts,omitempty"`
	Days          []string `json:"days,omitempty"           yaml:"days,omitempty"`
	References    []string `json:"references,omitempty"     yaml:"references,omitempty"`
	Directions    []string `json:"directions,omitempty"     yaml:"directions,omitempty"`
	Futures       []string `json:"futures,omitempty"        yaml:"futures,omitempty"`
	// Synonyms are groups of words that mean the same as the group's first.
	Synonyms []string `json:"synonyms,omitempty" yaml:"synonyms,omitempty"`
}

// The tag of each phrase list.
const (
	tagThanks pattern.Tags = 1 << iota
	tagGoodbye
	tagMeeting
	tagAck
	tagCourtesy
	tagHelpOffer
	tagGreeting
	tagNotCourtesy
	tagQuestion
	tagYes
	tagNo
	tagNothingElse
	tagAside
	tagHoldOn
	tagCorrection
	tagDecline
	tagUpset
	tagHuman
	tagDanger
	tagNotDanger
	tagException
	tagOptOut
	tagNotOptOut
	tagOptIn
	tagPleasantry
	tagAnythingElse
	tagCheckIn
	tagAsk
	tagStatus
	tagNotStatus
	tagPromise
	tagNotPromise
	tagGuilt
	tagFailure
	tagFailureAdvice
	tagProviderError

	// Only these are in the built-in languages.
	tagStopKeyword
	tagCarrierKeyword
	tagAmbiguousKeyword
	tagStartKeyword
	tagResumeKeyword
	tagBesideKeyword
	tagOfferVerb
	tagOfferPurpose
	tagVaguePurpose
	tagStamp
)

type phraseList struct {
	field   string
	entries []string
	tag     pattern.Tags
}

func (s source) phraseLists() []phraseList {
	return []phraseList{
		{"thanks", s.Thanks, tagThanks},
		{"goodbyes", s.Goodbyes, tagGoodbye},
		{"meetings", s.Meetings, tagMeeting},
		{"acknowledgements", s.Acknowledgements, tagAck},
		{"courtesies", s.Courtesies, tagCourtesy},
		{"help_offers", s.HelpOffers, tagHelpOffer},
		{"greetings", s.Greetings, tagGreeting},
		{"not_courtesies", s.NotCourtesies, tagNotCourtesy},
		{"questions", s.Questions, tagQuestion},
		{"agreements", s.Agreements, tagYes},
		{"refusals", s.Refusals, tagNo},
		{"nothing_else", s.NothingElse, tagNothingElse},
		{"asides", s.Asides, tagAside},
		{"hold_ons", s.HoldOns, tagHoldOn},
		{"corrections", s.Corrections, tagCorrection},
		{"declines", s.Declines, tagDecline},
		{"upset", s.Upset, tagUpset},
		{"wants_human", s.WantsHuman, tagHuman},
		{"danger", s.Danger, tagDanger},
		{"not_danger", s.NotDanger, tagNotDanger},
		{"exceptions", s.Exceptions, tagException},
		{"opt_outs", s.OptOuts, tagOptOut},
		{"not_opt_outs", s.NotOptOuts, tagNotOptOut},
		{"opt_ins", s.OptIns, tagOptIn},
		{"stop_keywords", s.StopKeywords, tagStopKeyword},
		{"carrier_keywords", s.CarrierKeywords, tagCarrierKeyword},
		{"ambiguous_keywords", s.AmbiguousKeywords, tagAmbiguousKeyword},
		{"start_keywords", s.StartKeywords, tagStartKeyword},
		{"resume_keywords", s.ResumeKeywords, tagResumeKeyword},
		{"pleasantries", s.Pleasantries, tagPleasantry},
		{"anything_else", s.AnythingElse, tagAnythingElse},
		{"check_ins", s.CheckIns, tagCheckIn},
		{"asks", s.Asks, tagAsk},
		{"statuses", s.Statuses, tagStatus},
		{"not_statuses", s.NotStatuses, tagNotStatus},
		{"promises", s.Promises, tagPromise},
		{"not_promises", s.NotPromises, tagNotPromise},
		{"guilt", s.Guilt, tagGuilt},
		{"failures", s.Failures, tagFailure},
		{"failure_advice", s.FailureAdvice, tagFailureAdvice},
		{"provider_errors", s.ProviderErrors, tagProviderError},
		{"beside_keywords", s.BesideKeywords, tagBesideKeyword},
		{"offer_verbs", s.OfferVerbs, tagOfferVerb},
		{"offer_purposes", s.OfferPurposes, tagOfferPurpose},
		{"vague_purposes", s.VaguePurposes, tagVaguePurpose},
		{"stamps", s.Stamps, tagStamp},
	}
}

type wordList struct {
	field   string
	entries []string
	role    role
}

func (s source) wordLists() []wordList {
	return []wordList{
		{"soft_words", s.SoftWords, roleSoft},
		{"warm_words", s.WarmWords, roleSoft},
		{"service_words", s.ServiceWords, roleSoft},
		{"names", s.Names, roleSoft},
		{"signal_words", s.SignalWords, roleSignal},
		{"contrasts", s.Contrasts, roleSignal},
		{"stop_words", s.StopWords, roleStop},
		{"negations", s.Negations, roleNegation},
		{"days", s.Days, roleDay},
		{"references", s.References, roleReference},
		{"loose_days", s.LooseDays, roleDay | roleLoose},
		{"common_words", s.CommonWords, roleCommon},
		{"selves", s.Selves, roleSelf},
		{"parcel_words", s.ParcelWords, roleParcel},
		{"capital_nouns", s.CapitalNouns, roleCapitalNouns},
	}
}
