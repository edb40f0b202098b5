import { log } from './broker';
import { lastUpload } from './posting-services';
import { emptyRelay, storedEvents } from './relay';
import { actions, configValues, type SchemaField, schema } from './services';
import * as switches from './switches';

const LOGGED_LETTERS = 2000;
const LISTED_EVENTS = 10;
const LISTED_LETTERS = 200;

function Select({ name, options, choice }: switches.Switch) {
  const choose = (value: string) => {
    choice.value = value;
  };
  return (
    <label>
      {name}
      <select name={name} value={choice.value} onChange={(event) => choose(event.currentTarget.value)}>
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  );
}

function Group({ title, of }: { title: string; of: switches.Switch[] }) {
  return (
    <fieldset>
      <legend>{title}</legend>
      {of.map((one) => (
        <Select key={one.name} {...one} />
      ))}
    </fieldset>
  );
}

function ConfigField({ name, field }: { name: string; field: SchemaField }) {
  const value = configValues.value[name];
  const set = (next: unknown) => {
    configValues.value = { ...configValues.value, [name]: next };
  };
  const common = { id: `config-${name}`, name: `config.${name}` };
  return (
    <label for={common.id}>
      {field.title ?? name}
      {field.enum ? (
        <select {...common} value={String(value)} onChange={(event) => set(event.currentTarget.value)}>
          {field.enum.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      ) : field.type === 'boolean' ? (
        <input {...common} type="checkbox" checked={value === true} onChange={() => set(!value)} />
      ) : (
        <input
          {...common}
          type="number"
          min={field.minimum}
          max={field.maximum}
          value={Number(value)}
          onInput={(event) => set(event.currentTarget.valueAsNumber)}
        />
      )}
    </label>
  );
}

function KeyField({ id }: { id: string }) {
  const { label = id, key = '' } = actions.value[id] ?? {};
  const rebind = (next: string) => {
    actions.value = { ...actions.value, [id]: { label, key: next } };
  };
  return (
    <label>
      {label}
      <input
        name={`keys.${id}`}
        value={key}
        placeholder="unbound"
        onInput={(event) => rebind(event.currentTarget.value)}
      />
    </label>
  );
}

function IntentField() {
  const deliver = (ride: string) => {
    switches.intentPayload.value = { ride };
  };
  return (
    <label>
      open a ride
      <input name="open.ride" placeholder="Paste a code" onChange={(event) => deliver(event.currentTarget.value)} />
    </label>
  );
}

function RelayContents() {
  return (
    <fieldset>
      <legend>On the relay</legend>
      <ol id="relay">
        {storedEvents.value.slice(-LISTED_EVENTS).map(({ id, kind, pubkey, content }) => (
          <li key={id} data-kind={kind}>
            kind {kind} by {pubkey.slice(0, 8)} <code>{content.slice(0, LISTED_LETTERS)}</code>
          </li>
        ))}
      </ol>
      <button type="button" onClick={emptyRelay}>
        Empty the relay
      </button>
    </fieldset>
  );
}

export function Panel({ onReload }: { onReload(): void }) {
  const { game, size, workers, release, style, budget, account, uploadAnswer, publishAnswer, profileName } = switches;
  const rename = (name: string) => {
    profileName.value = name;
  };
  return (
    <aside>
      <h1>Development shell</h1>
      <button type="button" onClick={onReload}>
        Reload the game
      </button>
      <Group title="Frame" of={[game, size, workers, release, budget]} />
      <Group title="Domains" of={Object.values(switches.domains)} />
      <Group title="Posting" of={[style, account, uploadAnswer, publishAnswer, switches.queryAnswer]} />
      <IntentField />
      <label>
        profile name
        <input name="profile" value={profileName.value} onInput={(event) => rename(event.currentTarget.value)} />
      </label>
      {lastUpload.value && <img src={lastUpload.value} alt="The last upload" />}
      <RelayContents />
      <fieldset id="config">
        <legend>The game’s settings</legend>
        {Object.entries(schema.value).map(([name, field]) => (
          <ConfigField key={name} name={name} field={field} />
        ))}
      </fieldset>
      <fieldset>
        <legend>The game’s keys</legend>
        {Object.keys(actions.value).map((id) => (
          <KeyField key={id} id={id} />
        ))}
      </fieldset>
      <h2>Messages</h2>
      <ol id="log">
        {log.value.map(({ id, atMs, method, args, outcome }) => (
          <li key={id} data-method={method} data-at={atMs} data-outcome={outcome}>
            {atMs} ms <b>{method}</b> {outcome} <code>{args.slice(0, LOGGED_LETTERS)}</code>
          </li>
        ))}
      </ol>
    </aside>
  );
}
