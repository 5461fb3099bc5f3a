package decide

func filler(c *trial) *finding {
	if !c.reading.Filler || len(c.draft.Media) > 0 {
		return nil
	}
	return found("It is a greeting or check-in with nothing concrete.")
}
