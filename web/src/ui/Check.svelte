<script lang="ts">
  interface Props {
    name: string;
    checked: boolean;
    choose: (checked: boolean) => void;
  }
  const { name, checked, choose }: Props = $props();
</script>

<label class="check">
  <input type="checkbox" {checked} onchange={(event) => choose(event.currentTarget.checked)} />
  {name}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2rem;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 1.25rem;
    min-height: 1.25rem;
  }
</style>
