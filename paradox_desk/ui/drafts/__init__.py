"""The Drafts view: editing a draft, comparing two, and adopting one."""
