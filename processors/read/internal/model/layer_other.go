//go:build !amd64 || purego

package model

const hasVectors = false

func applyVector(*[block]byte, []byte, []byte, *[block]int32, *[block]int32) {
	panic("model: this build has no vector code")
}
