//go:build unix

package redisstore

import (
	"errors"
	"net"
	"syscall"
)

// openAndSilent reports that a read would wait. It takes nothing from a goroutine that is reading.
func openAndSilent(conn net.Conn) bool {
	socket, is := conn.(syscall.Conn)
	if !is {
		return false
	}
	raw, err := socket.SyscallConn()
	if err != nil {
		return false
	}
	var peeked error
	err = raw.Control(func(fd uintptr) {
		var first [1]byte
		_, _, peeked = syscall.Recvfrom(int(fd), first[:], syscall.MSG_PEEK) // Go's sockets never block
	})
	return err == nil && errors.Is(peeked, syscall.EAGAIN)
}
