//go:build !purego

package model

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2

//go:noescape
func applyVector(out *[block]byte, in, weights []byte, biases, multipliers *[block]int32)
