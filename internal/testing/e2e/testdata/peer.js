// Starts npm's discord-tictactoe, unmodified, for BenchmarkPeer. NODE_PATH says where it is installed.
const { Client, Events, GatewayIntentBits } = require('discord.js');
const TicTacToe = require('discord-tictactoe');

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL.replace(/\/v10$/, ''), globalRequestsPerSecond: 1e9 },
});

client.once(Events.ClientReady, async () => {
  new TicTacToe({ command: 'tictactoe', language: 'en', gameExpireTime: 600 }).attach(client);
  await client.application.commands.set([
    { name: 'tictactoe', description: 'Play', options: [{ type: 6, name: 'opponent', description: 'Whom' }] },
  ]);
});

client.login(process.env.DISCORD_TOKEN);
