// These are the pooled network's functions. Each has a twin in Go whose name ends in Portable.

#include "go_asm.h"
#include "textflag.h"

// A row of 64 16-bit weights fills four registers. The frame holds the second layer's input, and then a register of zeros.
#define ZEROS 384(SP)

#define ADD_ROW(feature, A, B, C, D) \
	MOVWQZX feature, AX; \
	SHLQ    $7, AX; \
	ADDQ    DI, AX; \
	VPADDW  (AX), A, A; \
	VPADDW  32(AX), B, B; \
	VPADDW  64(AX), C, C; \
	VPADDW  96(AX), D, D

#define CLEAR(A, B, C, D) VPXOR A, A, A; VPXOR B, B, B; VPXOR C, C, C; VPXOR D, D, D
#define STORE(at, A, B, C, D) VMOVDQU A, (at)(SP); VMOVDQU B, (at+32)(SP); VMOVDQU C, (at+64)(SP); VMOVDQU D, (at+96)(SP)
#define POOL(UNITS, SUM, MOST) VPMAXSW ZEROS, UNITS, UNITS; VPADDSW UNITS, SUM, SUM; VPMAXSW UNITS, MOST, MOST
#define WEIGH(offset, SUM) VPMADDWD offset(BX), Y4, Y5; VPADDD Y5, SUM, SUM
#define OUTPUT(offset, UNITS) \
	VPMAXSD Y6, UNITS, UNITS; \
	VPSRAD  $const_rowBits, UNITS, UNITS; \
	VPMULLD (Pooled_output+offset)(R8), UNITS, UNITS; \
	VPADDD  UNITS, Y7, Y7

// func scorePooledAVX2(n *Pooled, in *Input) int32
TEXT ·scorePooledAVX2(SB), NOSPLIT, $416-20
	MOVQ n+0(FP), R8
	MOVQ in+8(FP), SI
	MOVQ Pooled_rows(R8), DI
	CLEAR(Y4, Y5, Y6, Y7)     // The shared features' sum.
	CLEAR(Y8, Y9, Y10, Y11)   // The parts' sum.
	CLEAR(Y12, Y13, Y14, Y15) // Their maximum.
	VMOVDQU Y4, ZEROS
	XORQ    DX, DX

shared:
	ADD_ROW(Input_Shared(SI)(DX*2), Y4, Y5, Y6, Y7)
	INCQ DX
	CMPQ DX, $const_SharedFeatures
	JLT  shared

	LEAQ Input_Parts(SI), BX
	MOVQ $const_Parts, CX

part:
	VMOVDQA Y4, Y0
	VMOVDQA Y5, Y1
	VMOVDQA Y6, Y2
	VMOVDQA Y7, Y3
	MOVQ    $const_PartFeatures, DX

feature:
	ADD_ROW((BX), Y0, Y1, Y2, Y3)
	ADDQ $2, BX
	DECQ DX
	JNZ  feature
	POOL(Y0, Y8, Y12)
	POOL(Y1, Y9, Y13)
	POOL(Y2, Y10, Y14)
	POOL(Y3, Y11, Y15)
	DECQ CX
	JNZ  part
	STORE(0, Y8, Y9, Y10, Y11)
	STORE(128, Y12, Y13, Y14, Y15)

	CLEAR(Y0, Y1, Y2, Y3)
	MOVWQZX (Input_Whole+List_count)(SI), CX
	JMP     more

whole:
	ADD_ROW((Input_Whole+List_features)(SI)(DX*2), Y0, Y1, Y2, Y3)
	INCQ DX

more:
	CMPQ    DX, CX
	JLT     whole
	VPXOR   Y6, Y6, Y6
	VPMAXSW Y6, Y0, Y0
	VPMAXSW Y6, Y1, Y1
	VPMAXSW Y6, Y2, Y2
	VPMAXSW Y6, Y3, Y3
	STORE(256, Y0, Y1, Y2, Y3)

	VMOVDQU Pooled_bias(R8), Y0
	VMOVDQU (Pooled_bias+32)(R8), Y1
	VMOVDQU (Pooled_bias+64)(R8), Y2
	VMOVDQU (Pooled_bias+96)(R8), Y3
	LEAQ    Pooled_upper(R8), BX
	XORQ    DX, DX

pair:
	VPBROADCASTD (SP)(DX*4), Y4
	WEIGH(0, Y0)
	WEIGH(32, Y1)
	WEIGH(64, Y2)
	WEIGH(96, Y3)
	ADDQ         $128, BX
	INCQ         DX
	CMPQ         DX, $const_poolPairs
	JLT          pair

	VPXOR        Y7, Y7, Y7
	OUTPUT(0, Y0)
	OUTPUT(32, Y1)
	OUTPUT(64, Y2)
	OUTPUT(96, Y3)
	VEXTRACTI128 $1, Y7, X0
	VPADDD       X0, X7, X0
	VPHADDD      X0, X0, X0
	VPHADDD      X0, X0, X0
	VMOVD        X0, AX
	VZEROUPPER
	MOVL         AX, ret+16(FP)
	RET

#define ROW_BYTES (const_Width*4)
#define MULTIPLY(row, SUM) VMOVUPS (row*ROW_BYTES)(SI)(BX*1), Y3; VMULPS (row*ROW_BYTES)(DI)(BX*1), Y3, Y3; VADDPS Y3, SUM, SUM

// func dotAVX2(a, b *pool) float32
TEXT ·dotAVX2(SB), NOSPLIT, $0-20
	MOVQ a+0(FP), SI
	MOVQ b+8(FP), DI
	CLEAR(Y0, Y1, Y2, Y3)
	XORQ BX, BX

lanes:
	MULTIPLY(0, Y0)
	MULTIPLY(1, Y1)
	MULTIPLY(2, Y2)
	ADDQ $32, BX
	CMPQ BX, $ROW_BYTES
	JLT  lanes

	VADDPS       Y1, Y0, Y0
	VADDPS       Y2, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VZEROUPPER
	MOVSS        X0, ret+16(FP)
	RET

#define ADD_SCALED(row) VMULPS (row*ROW_BYTES)(SI)(BX*1), Y0, Y1; VADDPS (row*ROW_BYTES)(DI)(BX*1), Y1, Y1; VMOVUPS Y1, (row*ROW_BYTES)(DI)(BX*1)

// func addScaledAVX2(sum, x *pool, scale float32)
TEXT ·addScaledAVX2(SB), NOSPLIT, $0-20
	MOVQ         sum+0(FP), DI
	MOVQ         x+8(FP), SI
	VBROADCASTSS scale+16(FP), Y0
	XORQ         BX, BX

lanes:
	ADD_SCALED(0)
	ADD_SCALED(1)
	ADD_SCALED(2)
	ADDQ $32, BX
	CMPQ BX, $ROW_BYTES
	JLT  lanes
	VZEROUPPER
	RET
