package read

// consent reads what the message says about being written to.
func (s *scan) consent(channel string, optedOut bool) Consent {
	// With a question mark, a keyword is no longer unmistakable.
	keyword := s.shapes&shapeQuestion == 0
	carrier := channel == "sms" || channel == ""
	switch {
	case keyword && s.isOnly(tagStopKeyword), keyword && carrier && s.isOnly(tagCarrierKeyword):
		return OptOut
	case carrier && s.isOnly(tagAmbiguousKeyword|tagStopKeyword|tagCarrierKeyword), s.says(tagOptOut, tagNotOptOut):
		return OptOutInferred
	case keyword && (carrier || optedOut) && s.isOnly(tagStartKeyword):
		return OptIn
	case optedOut && (keyword && carrier && s.isOnly(tagResumeKeyword) || s.says(tagOptIn, tagException)):
		return OptIn
	}
	return ConsentUnchanged
}
