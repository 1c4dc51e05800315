import { createClient } from "@connectrpc/connect";
import { transport } from "../api/transport";
import { QueueService } from "../gen/otys/lobby/v1/queue_service_pb";

export const queue = createClient(QueueService, transport);
