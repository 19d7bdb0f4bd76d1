import { serve } from "./server.js";

const [folder, port] = process.argv.slice(2);
console.log(`Pips is at ${(await serve(folder, Number(port))).origin}/`);
