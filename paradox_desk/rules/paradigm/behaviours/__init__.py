"""A module for each `EffectBehaviour`, of the same name. `effects.Behaviour` says what it holds."""
