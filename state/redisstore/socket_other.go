//go:build !unix

package redisstore

import "net"

// openAndSilent cannot tell here, which costs the gate a round trip.
func openAndSilent(net.Conn) bool { return false }
