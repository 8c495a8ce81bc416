"""Example tasks for the tables that planning recognises tasks by."""

from l_dopa.domain.planning.vocabulary import (
    chores,
    circumstances,
    faults,
    features,
    forms,
    grounds,
    hosts,
    questions,
    terms,
    things,
)

# One task for each entry of a table.
EXAMPLES = {
    faults.SHAPES: """
        Fix the hydration warning on the blog
        Fix the ChunkLoadError that users get
        Fix the segfault in the decoder
        Fix the redirect loop on the account page
        The table re-renders every second
        Fix the infinite recursion in the resolver
        Fix the circular import between models and views
        Fix the connection leak in the importer
        The client prints the token at debug level
        Members can read other users' invoices, fix it
        The plan wants to recreate the gateway
        Fix the false positive for shadowed names
        The quantity field accepts negative numbers
        The script exits 0 on a bad upload
        Fix the zombie workers
        The spinner never goes away
        The export hangs
        The agent sits at 100% CPU
        Fix the watchdog reset
        The UART gives garbage at high speeds
        Crates fall through the floor
        Fix the frame-rate dependent movement
        The subtitles are out of sync
        Pagination skips some orders
        Fix the off-by-one in the slicer
        Fix the rounding of the total
        Fix the integer overflow in the odometer
        The merge upcasts the index
        The sorter mutates its input
        Fix the nondeterministic bundle hash
        The releases are in the wrong order
        The totals don't match the ledger
        Two buyers order at the same time and both get the last seat
        The second save overwrites the first
        The volume resets after a restart
        The linter ignores --quiet
        The badge doesn't update
        The keyboard covers the send button
        The editor loses focus
        The list jumps back to the top
        The header flickers
        The map stutters
        The save button does nothing
        The tooltip is cut off
        The download is truncated
        The shipper drops lines
        The disk alert never fires
        The onClose callback never fires
        The runner doesn't discover my tests
        The emails link to localhost
        The pay button stays disabled
        Fix the target leak in the churn features
        The compiler gives a misleading error for this
        The docs site returns 404
        The search returns nothing
        Fix the switch bounce
        The loader treats "no" as true
        The output has a backslash in each import, fix it
        Fix the sideways thumbnails
        The app shows a white screen
        The ghost keeps attacking after it dies
        Fix the KeyError in the report
        The reader fails to parse heredocs
    """,
    faults.PLAIN_FAILURES: """
        pad() raises ValueError
        The signup gives a 500
        The viewer crashes
        The report times out
        The solver gives the wrong answer
        The link goes to the inbox instead of the thread
    """,
    circumstances.CIRCUMSTANCES: """
        Printing is broken since the upgrade
        Printing is broken in release builds
        Printing is broken for paths with spaces
        Printing is broken for emoji
        Printing is broken for CRLF
        Printing is broken in the Turkish locale
        Printing is broken around midnight
        Printing is broken for an empty list
        Printing is broken for files over 2 GB
        Printing is broken under load
        Printing is broken on a double click
        Printing is broken after sleep
        Printing is broken on reconnect
        Printing is broken the second time
        Printing is broken on first launch
        Printing is broken after 20 minutes
        Printing is broken for some customers
        Printing is broken for nested folders
        Printing is broken on Safari
        Printing is broken only in production
    """,
    features.FEATURES: """
        Add a dry run
        Add JSON output
        Add zsh completions
        Support reading from stdin
        Add a progress bar
        Add undo
        Add soft delete
        Add password reset
        Add TOTP
        Add SSO
        Add an editor role
        Add an audit trail
        Make the charge idempotent
        Add rate limiting
        Add graceful shutdown
        Add a health endpoint
        Put the editor behind a flag
        Add OTA updates
        Add deep sleep
        Add offline editing
        Add resumable downloads
        Add early stopping
        Add autosave
        Add save slots
        Remember the zoom level
        Add drag and drop
        Add infinite scroll
        Add keyboard shortcuts
        Add gamepad input
        Improve screen reader support
        Add deep links
        Add autocomplete
        Add avatar upload
        Add thumbnails
        Add PDF receipts
        Add CSV import
        Add CSV export
        Add bulk editing
        Add a confirmation dialog
        Add a latency alert
        Add due date reminders
        Add live updates
        Add hot reload
        Add queue metrics
        Add request ids
        Encrypt the notes
        Add a sales chart
        Add Stripe checkout
        Add preview environments
        Support NO_COLOR
        Add coupon codes
        Support hex literals
        Add a plugin system
        Add an async client
        Add parallel downloads
        Stream the response
    """,
    terms.TERMS: """
        Deprecate the verbose argument
        Sessions should expire after 12 hours
        Add retries
        Add a timeout
        Add a fallback mirror
        Add better error messages
        Add validation for postcodes
        Cap the queue at 50 jobs
        Make the port configurable
        Use HTTPS by default
        Add a --quiet flag
        Sort the invoices by date
        Filter the jobs by owner
        Add deduplication of contacts
        Make the lookup case-insensitive
        Support multiple warehouses
        Add a weekly clean-up
    """,
    things.THINGS: """
        Add team invitations
        Add bookmarks
        Add tags
        Add threaded replies
        Add a leaderboard
        Add a copy button
        Add a colorblind palette
        Add barcode lookup
        Anonymize the dump
        Partition the events table
        Add rainfall as a feature
        Add wasm builds
        Add a fade between slides
        Add GPX export
        Add YAML output
        Add a Jira integration
        Add a nickname field
        Add a kiosk mode
        Add an unread count
        Add command history
        Add a template preview
        Add snooze
    """,
    tuple(chore for _, chore in chores.CHORES): """
        Convert the helpers to TypeScript
        Migrate to pnpm
        Migrate the suite to Vitest
        Port the pipeline to GitHub Actions
        Convert the class components to hooks
        Pin the packages
        Upgrade Postgres to 17
        Upgrade the EKS cluster
        Drop support for Python 3.9
        Upgrade Node to 22
        Consolidate the three date helpers
        Split the router into modules
        Remove the global session
        Remove the old feature flag
        Drop the fax column
        Remove the sale banner
        Remove the unused icons
        Speed up CI
        Reduce the cold start
        Shrink the installer
        Reduce our hosting costs
        Vectorize the scoring loop
        Audit the uploader for security holes
        Review PR 12
        Add an end-to-end test for signup
        Add property-based tests
        Add a load test
        Increase the coverage of billing
        Set up pre-commit
        Set up nightly backups
        Add autoscaling
        Write a migration guide
        Write a runbook
        Write the API reference
        Write a getting started guide
    """,
    tuple(ground.mending for ground in grounds.GROUNDS): """
        Fix the PWM ramp
        Fix the respawn
        Fix the lexer
        Fix the dataloader
        Fix the dbt seed
        Fix the ingress
        Fix the bottom sheet
        Fix the TUI
        Fix the GraphQL layer
        Fix the SQLite pragma
        Fix the combobox shade
    """,
    tuple(ground.building for ground in grounds.GROUNDS): """
        Add a pwm ramp
        Add a minimap
        Add constant folding
        Add more epochs
        Add a dbt model
        Add an ingress
        Add haptic feedback
        Add stderr buffering
        Add middleware
        Add a sqlite pragma
        Add a chrome shim
    """,
    questions.QUESTIONS: """
        Is it safe to remove the sleep?
        Is anything still reading the old topic?
        Why do we use two queues?
        What would break if we dropped the shim?
        What happens to a job when its worker dies?
        Should we use Redis or Postgres for this?
        What is the difference between the two overlays?
        Who calls the tax helper?
        How many rows does the sync touch?
        Which services are on the old runtime?
        Where is the retry count stored?
        How do I add a locale?
        What's our minimum Rust version?
        How does the allocator choose what to spill?
        Can a low priority job starve?
        Does the importer run on Sundays?
    """,
    forms.FAULT_FORMS: """
        Guests can't rebook
        Vouchers can be stacked, please fix
        The badge has no border
        The kiln doesn't cool
        The ferry still sails
        The rebooking fails
        Rebooking a seat tints the walls
        The import books a refund as income
        The logbook gives night hours
        The gap is too wide
        The water is pink
        The poll tints the walls
    """,
    (*forms.REQUEST_FORMS, *forms.ORDER_FORMS): """
        Let hosts rebook guests
        We need a way to jump the line
        The hint should also cover accents
        Make the lanes collapsible
        I'd like something that grades knitting
        Turn this glossary into a deck
        Use a monotonic clock
        Respect grain direction
        The till should be cash-free
        Reweight the poll by region
        Subtract the darks
    """,
    tuple(topic for _, topic in hosts.HOSTS): "\n".join(
        f"Add a wobble to the {noun}"
        for noun in "gallery ledger library plugin importer script collection solver tokenizer renderer "
        "bot manual manifest monorepo receipt scans corpus".split()
    ),
}
