// What to do before the jobs run, and how to run them.

const STEPS = {
  PASSWORD: [
    'Passwords to fill in',
    'Enter each in environments/<environment>-secrets.json, which Git ignores.',
    'Variable',
  ],
  JDBC_DRIVER: ['JDBC drivers to install', 'Copy each into lib/jdbc of your Hop.', 'Driver'],
  JAR: [
    'Jars to install',
    "The set-up script installs those in the project's lib folder. Put any other there first.",
    'Jar',
  ],
  HOP_SETTING: ['Hop settings', 'The set-up script makes these. They apply to every project of that Hop.', 'Setting'],
  WINDOWS_PATH: [
    'Windows paths to re-point',
    'Change those that the machine which runs Hop does not have.',
    'Path or variable',
  ],
};

function commandsCard() {
  return card(
    'Run a job',
    hint(
      'These are the jobs that no other job calls. On Windows, use run.bat. ',
      'A job that holds a placeholder stops at its start, unless you add ALLOW_PLACEHOLDERS=Y.',
    ),
    table([
      { title: 'Job', cell: job => jobLink(job.id) },
      { title: 'State', class: 'short', cell: job => STATES[stateOf(job)].title },
      { title: 'Command', cell: job => code(job.command) },
    ]).show(jobs.filter(job => job.command && !job.parents.length).sort((a, b) => b.ready - a.ready)),
  );
}

function stepsCard(kind) {
  const [heading, advice, title] = STEPS[kind];
  const steps = report.setUp.filter(step => step.kind === kind);
  return (
    steps.length > 0 &&
    card(
      `${heading} (${number(steps.length)})`,
      hint(advice),
      table(
        [
          {
            title,
            class: 'wide',
            cell: step =>
              kind === 'HOP_SETTING'
                ? code(`${step.name}=${step.detail}`)
                : [code(step.name), step.detail && hint(step.detail)],
          },
          { title: 'Needed by', class: 'wide', labelled: true, cell: step => jobLinks(step.jobs, 2) },
        ],
        {},
        12,
      ).show(steps),
    )
  );
}

function setUp() {
  return [
    html('h1', {}, 'Set-up'),
    card(
      'Register the project in Hop',
      paragraph(
        'Set ',
        code('HOP_HOME'),
        " to Hop's folder, and run ",
        code('./setup.sh'),
        ' or ',
        code('setup.bat'),
        " in the project's folder.",
      ),
    ),
    Object.keys(STEPS).map(stepsCard),
    commandsCard(),
  ];
}
