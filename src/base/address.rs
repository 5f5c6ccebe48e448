//! Which addresses are this machine, its networks, or public.
