<script lang="ts">
  const { label, checked, set }: { label: string; checked: boolean; set: (is: boolean) => void } =
    $props();
</script>

<label class="check">
  <input type="checkbox" {checked} onchange={({ currentTarget }) => set(currentTarget.checked)} />
  {label}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2rem;
    font-size: 0.9rem;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 1.15rem;
    min-height: 1.15rem;
  }
</style>
