// Package schemas embeds the JSON Schemas of the events and of the policy, and
// the descriptions of the bus and of the HTTP API.
package schemas

import "embed"

// Files holds events/*.json, advice.json, policy.json, asyncapi.yaml and openapi.yaml.
//
//go:embed events *.json *.yaml
var Files embed.FS
