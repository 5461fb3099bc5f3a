package events

// HiddenCode stands for the text of an EssentialCode draft, wherever its sender is not the reader.
const HiddenCode = "[code]"

// WithoutCode returns the verdict with a code's message hidden, in a copy. Any other verdict is returned as it is.
func (v *Verdict) WithoutCode() *Verdict {
	if v == nil || v.Draft.Essential != EssentialCode {
		return v
	}
	hidden := *v
	hidden.Text, hidden.Original, hidden.Subject, hidden.HTML = HiddenCode, "", "", ""
	hidden.Media, hidden.Metadata = nil, nil // a template's variables, or a QR image, hold it too
	return &hidden
}
