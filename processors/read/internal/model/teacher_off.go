//go:build !teacher

package model

func secondOpinion(_ string, student Reading) Reading { return student }
