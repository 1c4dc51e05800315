package api

import (
	"golang.org/x/sync/semaphore"
	"google.golang.org/grpc"
	"google.golang.org/grpc/reflection"
	"google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/grpc/reflection/grpc_reflection_v1alpha"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/rpc"
)

const maxReflectionStreams = 64

func registerReflection(server *grpc.Server, config *Config) {
	options := reflection.ServerOptions{Services: server, DescriptorResolver: publicFiles{}}
	places := semaphore.NewWeighted(maxReflectionStreams)
	server.RegisterService(limited(grpc_reflection_v1.ServerReflection_ServiceDesc, config, places), reflection.NewServerV1(options))
	// Many tools know only this version.
	server.RegisterService(limited(grpc_reflection_v1alpha.ServerReflection_ServiceDesc, config, places), reflection.NewServer(options))
}

// limited bounds the service's one stream, which does not pass the router. It has a limit of its own, since a tool
// may keep it open for as long as it likes.
func limited(service grpc.ServiceDesc, config *Config, places *semaphore.Weighted) *grpc.ServiceDesc {
	method := service.Streams[0]
	handle := method.Handler
	method.Handler = func(server any, stream grpc.ServerStream) error {
		if !places.TryAcquire(1) {
			return refusal.TooManyStreams(maxReflectionStreams)
		}
		defer places.Release(1)
		return handle(server, reflectionStream{stream, config.newExchange(stream.Context())})
	}
	service.Streams = []grpc.StreamDesc{method}
	return &service
}

type reflectionStream struct {
	grpc.ServerStream
	exchange *exchange
}

func (s reflectionStream) SendMsg(message any) error {
	leaving, err := s.exchange.encode(message.(proto.Message))
	if err != nil {
		return err
	}
	return s.exchange.send(s.ServerStream, leaving)
}

// publicFiles hides the files that declare an internal service.
type publicFiles struct{}

func (publicFiles) FindFileByPath(path string) (protoreflect.FileDescriptor, error) {
	file, err := protoregistry.GlobalFiles.FindFileByPath(path)
	if err == nil && declaresInternal(file) {
		return nil, protoregistry.NotFound
	}
	return file, err
}

func (publicFiles) FindDescriptorByName(name protoreflect.FullName) (protoreflect.Descriptor, error) {
	descriptor, err := protoregistry.GlobalFiles.FindDescriptorByName(name)
	if err == nil && declaresInternal(descriptor.ParentFile()) {
		return nil, protoregistry.NotFound
	}
	return descriptor, err
}

func declaresInternal(file protoreflect.FileDescriptor) bool {
	for i := range file.Services().Len() {
		if rpc.IsInternal(string(file.Services().Get(i).FullName())) {
			return true
		}
	}
	return false
}
