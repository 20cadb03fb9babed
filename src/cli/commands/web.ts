import { spawn } from "node:child_process";
import { Command, InvalidArgumentError } from "commander";
import { SIZE_LIMIT } from "../../core/octets.ts";
import { OPTIONAL_SOURCE_HELP } from "../options.ts";
import { notice, print } from "../output.ts";
import { projectRobotsTxt } from "../project.ts";
import { readSource } from "../sources.ts";

interface Flags {
  readonly port?: number;
  readonly open: boolean;
}

export function webCommand(): Command {
  return new Command("web")
    .description("edit a robots.txt in the browser, with live answers")
    .argument("[source]", OPTIONAL_SOURCE_HELP)
    .option("--port <port>", "the port on 127.0.0.1, or 0 for any free one; by default 9309 if it is free", parsePort)
    .option("--no-open", "only print the address")
    .action(async (given: string | undefined, flags: Flags) => {
      const name = given ?? (await projectRobotsTxt("."));
      const source = name === undefined ? undefined : await readSource(name);
      const read = async (): Promise<Uint8Array | undefined> => {
        const now = source?.path === undefined ? source : await readSource(source.path);
        if (now && now.bytes.length > SIZE_LIMIT)
          throw new Error(`${now.name} is over the limit of 500 KiB. Open it from the page instead`);
        return now?.bytes;
      };
      const address = await (await import("../web-server.ts")).serveWorkbench(read, flags.port);
      await print(`${address}\n`);
      notice("The workbench is running. It never writes the file: download or copy the result. Ctrl+C stops it.");
      if (flags.open) openInBrowser(address);
    });
}

function parsePort(given: string): number {
  if (/^\d+$/.test(given) && Number(given) <= 0xffff) return Number(given);
  throw new InvalidArgumentError("Give a number from 0 to 65535.");
}

function openInBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer.exe" };
  const opener = process.env.WSL_DISTRO_NAME ? openers.win32 : openers[process.platform];
  spawn(opener ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => notice("No browser could be opened."))
    .unref();
}
