// Package schemas embeds the JSON Schemas of the events and of the policy, and
// the AsyncAPI description of the bus.
package schemas

import "embed"

// Files holds events/*.json, policy.json and asyncapi.yaml.
//
//go:embed events policy.json asyncapi.yaml
var Files embed.FS
