// These are the functions of portable.go, for a block of 64 units at a time in Y0-Y7.

#include "go_asm.h"
#include "textflag.h"

#define ROW_BYTES (const_Width*4)
#define BLOCK_BYTES 256

#define EACH_REGISTER(DO) DO(0, Y0); DO(32, Y1); DO(64, Y2); DO(96, Y3); DO(128, Y4); DO(160, Y5); DO(192, Y6); DO(224, Y7)

// ROW_ADDRESS sets AX to the current block in the row of feature number DX.
#define ROW_ADDRESS \
	MOVWQZX (SI)(DX*2), AX; \
	IMUL3Q  $ROW_BYTES, AX, AX; \
	ADDQ    DI, AX

#define CLEAR(offset, Y) VXORPS Y, Y, Y
#define ADD_ROW(offset, Y) VADDPS offset(AX), Y, Y
#define ACTIVATE(offset, Y) \
	VMAXPS  Y9, Y, Y; \
	VMOVUPS Y, offset(R9)(BX*1); \
	VMULPS  offset(R8)(BX*1), Y, Y; \
	VADDPS  Y, Y8, Y8

// func forwardAVX2(rows []Row, features []Feature, output, hidden *Row) float32
TEXT ·forwardAVX2(SB), NOSPLIT, $0-68
	MOVQ   rows_base+0(FP), DI
	MOVQ   features_base+24(FP), SI
	MOVQ   features_len+32(FP), CX
	MOVQ   output+48(FP), R8
	MOVQ   hidden+56(FP), R9
	VXORPS Y8, Y8, Y8 // The partial sums.
	VXORPS Y9, Y9, Y9 // Zero.
	XORQ   BX, BX     // The block's offset in a row.

block:
	EACH_REGISTER(CLEAR)
	XORQ DX, DX
	JMP  more

feature:
	ROW_ADDRESS
	EACH_REGISTER(ADD_ROW)
	INCQ DX

more:
	CMPQ DX, CX
	JLT  feature
	EACH_REGISTER(ACTIVATE)
	ADDQ $BLOCK_BYTES, DI
	ADDQ $BLOCK_BYTES, BX
	CMPQ BX, $ROW_BYTES
	JLT  block

	VEXTRACTF128 $1, Y8, X0
	VADDPS       X0, X8, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VZEROUPPER
	MOVSS        X0, ret+64(FP)
	RET

#define LOAD_CHANGE(offset, Y) VMOVUPS offset(R8)(BX*1), Y
#define CHANGE_ROW(offset, Y) \
	VADDPS  offset(AX), Y, Y8; \
	VMOVUPS Y8, offset(AX)

// func addToRowsAVX2(rows []Row, features []Feature, change *Row)
TEXT ·addToRowsAVX2(SB), NOSPLIT, $0-56
	MOVQ rows_base+0(FP), DI
	MOVQ features_base+24(FP), SI
	MOVQ features_len+32(FP), CX
	MOVQ change+48(FP), R8
	XORQ BX, BX

block:
	EACH_REGISTER(LOAD_CHANGE)
	XORQ DX, DX
	JMP  more

feature:
	ROW_ADDRESS
	EACH_REGISTER(CHANGE_ROW)
	INCQ DX

more:
	CMPQ DX, CX
	JLT  feature
	ADDQ $BLOCK_BYTES, DI
	ADDQ $BLOCK_BYTES, BX
	CMPQ BX, $ROW_BYTES
	JLT  block
	VZEROUPPER
	RET
