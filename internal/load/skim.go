package load

import (
	"google.golang.org/grpc"
	"google.golang.org/grpc/encoding"
	grpcproto "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/encoding/protowire"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// The numbers of the fields that a player under load reads.
const (
	replyView      = 1
	viewSeq        = 2
	viewYourSeat   = 3
	viewSeatToMove = 4
	viewLegalMoves = 5
	viewVersion    = 8
)

// skimming makes a call decode no positions, which would take processor time from a server on the same machine.
// The server sends the same bytes as to anyone.
var skimming = grpc.ForceCodecV2(skimmer{encoding.GetCodecV2(grpcproto.Name)})

type skimmer struct{ encoding.CodecV2 }

func (s skimmer) Unmarshal(data mem.BufferSlice, reply any) error {
	var into **rulesv1.View
	switch reply := reply.(type) {
	case *rulesv1.PlayResponse:
		into = &reply.View
	case *rulesv1.WatchMatchResponse:
		into = &reply.View
	default:
		return s.CodecV2.Unmarshal(data, reply)
	}
	buffer := data.MaterializeToBuffer(mem.DefaultBufferPool())
	defer buffer.Free()
	var view []byte
	err := eachField(buffer.ReadOnlyData(), func(number protowire.Number, _ int32, bytes []byte) {
		if number == replyView {
			view = bytes
		}
	})
	if err == nil {
		*into, err = skimView(view)
	}
	return err
}

func skimView(data []byte) (*rulesv1.View, error) {
	view := new(rulesv1.View)
	return view, eachField(data, func(number protowire.Number, value int32, bytes []byte) {
		switch number {
		case viewSeq:
			view.Seq = value
		case viewYourSeat:
			view.YourSeat = value
		case viewSeatToMove:
			view.SeatToMove = value
		case viewLegalMoves:
			view.LegalMoves = append(view.LegalMoves, string(bytes))
		case viewVersion:
			view.Version = value
		}
	})
}

// eachField visits a message's fields, each with its value as a number or as bytes.
func eachField(data []byte, visit func(number protowire.Number, value int32, bytes []byte)) error {
	for len(data) > 0 {
		number, wireType, size := protowire.ConsumeTag(data)
		if size < 0 {
			return protowire.ParseError(size)
		}
		data = data[size:]
		var value uint64
		var bytes []byte
		switch wireType {
		case protowire.VarintType:
			value, size = protowire.ConsumeVarint(data)
		case protowire.BytesType:
			bytes, size = protowire.ConsumeBytes(data)
		default:
			size = protowire.ConsumeFieldValue(number, wireType, data)
		}
		if size < 0 {
			return protowire.ParseError(size)
		}
		visit(number, int32(value), bytes)
		data = data[size:]
	}
	return nil
}
