import type { Context, OpenChange } from '../change/change.js';
import {
  type BranchSource,
  type OpenBranch,
  openRemoteBranch,
  openRemoteChange,
  type RemoteSource,
} from '../change/remote-change.js';
import type { Forge, ForgeAccess } from '../forges/forge.js';
import { platformNamed } from '../forges/registry.js';
import type { Model } from '../models/model.js';
import { type ModelSettings, openModel } from '../models/open-model.js';

/** The pipeline's ways to the outside world. */
export interface Services {
  openForge: (access: ForgeAccess) => Promise<Forge>;
  openRemoteChange: (source: RemoteSource, context: Context) => Promise<OpenChange>;
  openRemoteBranch: (source: BranchSource, context: Context) => Promise<OpenBranch>;
  openModel: (settings: ModelSettings) => Model;
  /** How long a write whose outcome is unknown is given to show up. */
  settleMs: number;
}

function openForge(access: ForgeAccess): Promise<Forge> {
  return platformNamed(access.address.platform).open(access);
}

export const LIVE_SERVICES: Services = { openForge, openRemoteChange, openRemoteBranch, openModel, settleMs: 1_500 };
