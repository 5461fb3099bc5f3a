package decide

func quietHours(c *trial) *finding {
	opens := c.policy.QuietUntil(c.now, c.draft.Timezone)
	if opens.IsZero() {
		return nil
	}
	zone := opens.Location()
	f := found("It is " + c.now.In(zone).Format("15:04") + " in " + zone.String() + ", outside " + c.policy.QuietHours.Allow + ".")
	// The draft named a zone that does not exist, and the policy's stood in.
	f.doubtful = c.draft.Timezone != "" && c.draft.Timezone != zone.String()
	return f.until(opens.UTC())
}
