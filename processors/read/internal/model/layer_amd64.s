//go:build !purego

#include "textflag.h"

// Adds eight inputs, broadcast four each in Y8 and Y9, to the sums of eight outputs.
#define ADD(offset, sums) \
	VPMADDUBSW offset(DX), Y8, Y10       \
	VPMADDUBSW (offset+256)(DX), Y9, Y11 \
	VPADDW     Y11, Y10, Y10             \
	VPMADDWD   Y15, Y10, Y10             \
	VPADDD     Y10, sums, sums

#define SCALE(offset, sums) \
	VPMULLD offset(BX), sums, sums \
	VPSRAD  $16, sums, sums

// Narrows 32 sums to bytes from 0 to 127. Packing interleaves the two halves of a register, which Y13 undoes.
#define STORE(offset, a, b, c, d) \
	VPACKSSDW b, a, a    \
	VPACKSSDW d, c, c    \
	VPACKSSWB c, a, a    \
	VPMAXSB   Y14, a, a  \
	VPERMD    a, Y13, a  \
	VMOVDQU   a, offset(DI)

// func applyVector(out *[64]byte, in, weights []byte, biases, multipliers *[64]int32)
TEXT ·applyVector(SB), NOSPLIT, $0-72
	MOVQ out+0(FP), DI
	MOVQ in_base+8(FP), SI
	MOVQ in_len+16(FP), CX
	MOVQ weights_base+32(FP), DX
	MOVQ biases+56(FP), AX
	MOVQ multipliers+64(FP), BX

	VMOVDQU  (AX), Y0
	VMOVDQU  32(AX), Y1
	VMOVDQU  64(AX), Y2
	VMOVDQU  96(AX), Y3
	VMOVDQU  128(AX), Y4
	VMOVDQU  160(AX), Y5
	VMOVDQU  192(AX), Y6
	VMOVDQU  224(AX), Y7
	VPCMPEQW Y15, Y15, Y15
	VPSRLW   $15, Y15, Y15 // ones

loop:
	VPBROADCASTD (SI), Y8
	VPBROADCASTD 4(SI), Y9
	ADD(0, Y0)
	ADD(32, Y1)
	ADD(64, Y2)
	ADD(96, Y3)
	ADD(128, Y4)
	ADD(160, Y5)
	ADD(192, Y6)
	ADD(224, Y7)
	ADDQ         $8, SI
	ADDQ         $512, DX
	SUBQ         $8, CX
	JG           loop

	SCALE(0, Y0)
	SCALE(32, Y1)
	SCALE(64, Y2)
	SCALE(96, Y3)
	SCALE(128, Y4)
	SCALE(160, Y5)
	SCALE(192, Y6)
	SCALE(224, Y7)

	MOVQ      $0x0703060205010400, AX
	VMOVQ     AX, X13
	VPMOVZXBD X13, Y13
	VPXOR     Y14, Y14, Y14
	STORE(0, Y0, Y1, Y2, Y3)
	STORE(32, Y4, Y5, Y6, Y7)
	VZEROUPPER
	RET
