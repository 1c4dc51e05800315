import { createClient } from "@connectrpc/connect";
import { me } from "../api/session";
import { transport } from "../api/transport";
import { Role } from "../gen/otys/lobby/v1/account_pb";
import { OperatorService } from "../gen/otys/lobby/v1/operator_service_pb";

export const operator = createClient(OperatorService, transport);

export const isOperator = () => me.value?.role === Role.OPERATOR;

/** For a call that may take minutes, such as one that recomputes all ratings. */
export const patiently = { timeoutMs: 0 };
