import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  timeout: 60_000,
  use: {
    viewport: { width: 360, height: 640 },
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
      // The last such flag wins, which undoes Playwright's turning off of storage partitioning.
      args: ["--disable-features=Translate"],
    },
  },
});
