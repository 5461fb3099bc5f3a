// Package integration tests the built program across real servers.
package integration
